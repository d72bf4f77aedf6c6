/** `tsx scripts/install-browser.ts firefox webkit` installs those that are missing, where it can. */
import { spawnSync } from 'node:child_process';
import {
  BROWSERS,
  type BrowserName,
  chosenBrowser,
  findBrowser,
  findCommand,
  requireBrowser,
} from '../test/support/node/browser.js';

function apt(...words: string[]): void {
  const command = ['apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300', ...words];
  // With -n, sudo fails where it would ask for a password.
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(program, rest, { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

const named = process.argv.slice(2) as BrowserName[];
const wanted = named.length ? named : [chosenBrowser()];
try {
  const packages = wanted.flatMap((name) => (findBrowser(name) ? [] : BROWSERS[name].packages));
  if (packages.length && findCommand('apt-get')) {
    console.log(`Installing ${packages.join(', ')}`);
    apt('update');
    apt('install', '-y', ...packages);
  }
  wanted.forEach(requireBrowser);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
