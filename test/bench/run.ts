/**
 * `npm run bench` runs every benchmark in turn. After `--`, names choose some, `--full` takes the
 * whole sample, and the path of a file of boards goes to the sliding solver's benchmark.
 */
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';

const SUFFIX = '.bench.ts';
const folder = import.meta.dirname;
const all = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const flags: string[] = [];
const paths: string[] = [];
const chosen = new Set<string>();
for (const word of process.argv.slice(2)) {
  // npm runs scripts in the checkout's top folder, wherever it was called.
  const path = resolve(process.env.INIT_CWD ?? '', word);
  const matches = all.filter((name) => name.includes(word));
  if (word.startsWith('--')) flags.push(word);
  else if (matches.length) matches.forEach((name) => chosen.add(name));
  else if (statSync(path, { throwIfNoEntry: false })?.isFile()) paths.push(path);
  else {
    console.error(`"${word}" is neither a file nor one of the benchmarks: ${all.join(', ')}.`);
    process.exit(1);
  }
}

console.log(`${cpus().length} × ${cpus()[0]?.model.trim()}, Node ${process.version}`);
for (const name of chosen.size ? chosen : all) {
  const words = [join(folder, name + SUFFIX), ...(name.includes('solver') ? paths : []), ...flags];
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...words], {
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error(`The ${name} benchmark failed.`);
    process.exitCode = 1;
  }
}
