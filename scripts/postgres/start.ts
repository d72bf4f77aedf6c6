/** A throwaway PostgreSQL from Debian's packages, on a loopback port. */
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installPackages } from '../apt.js';
import { freePort } from '../static-server.js';

const VERSIONS = '/usr/lib/postgresql';

export interface Postgres {
  url: string;
  /** With `hasTls`, the file of its own certificate, which is for `localhost`. */
  certificate: string;
  /** Ends every connection at once, as a crash would, and starts again. */
  restart(): void;
  /** Stops it, and deletes its data. */
  stop(): void;
}

function findPrograms(): string | undefined {
  const versions = existsSync(VERSIONS) ? readdirSync(VERSIONS) : [];
  return versions
    .map((version) => join(VERSIONS, version, 'bin'))
    .findLast((folder) => existsSync(join(folder, 'initdb')));
}

/** Without `syncs` it is faster, and still loses nothing when it crashes: only a power cut would tell. */
export async function startPostgres({ hasTls = false, syncs = true } = {}): Promise<Postgres> {
  if (!findPrograms()) installPackages(['postgresql']);
  const programs = findPrograms();
  if (!programs) throw new Error("PostgreSQL is missing: install Debian's postgresql package.");
  const folder = mkdtempSync(join(tmpdir(), 'playtags-postgres-'));
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'postgres']));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(programs, program), ['-D', 'data', ...args], { ...user, cwd: folder });

  const [port, password] = [await freePort(), randomUUID()];
  writeFileSync(join(folder, 'password'), password);
  run('initdb', '-U', 'playtags', '--pwfile=password', '-A', 'md5', '-E', 'UTF8', '--no-sync');
  if (hasTls) {
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt';
    execFileSync('openssl', request.split(' '), {
      ...user,
      cwd: join(folder, 'data'),
      stdio: 'pipe',
    });
  }
  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c ssl=${hasTls} -c fsync=${syncs}`;
  run('pg_ctl', 'start', '-l', 'log', '-o', options);
  return {
    url: `postgres://playtags:${password}@127.0.0.1:${port}/postgres`,
    certificate: join(folder, 'data/server.crt'),
    restart: () => run('pg_ctl', 'restart', '-m', 'immediate', '-l', 'log', '-o', options),
    stop(): void {
      run('pg_ctl', 'stop', '-m', 'immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
