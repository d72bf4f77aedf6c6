import { spawnSync } from 'node:child_process';

export function apt(...words: string[]): void {
  const command = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300', ...words];
  // With -n, sudo fails where it would ask for a password.
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(program, rest, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Installs Debian packages where it can. The caller checks that they have come. */
export function installPackages(packages: string[]): void {
  console.log(`Installing ${packages.join(', ')}`);
  apt('update');
  apt('install', '-y', ...packages);
}
