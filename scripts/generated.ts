/** Writes a generated file that is committed. With `--check`, fails instead if it is stale. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './root.js';

/** `script` is the npm script that writes the file. */
export function writeGenerated(path: string, text: string, script: string): void {
  const file = join(ROOT, path);
  if (!process.argv.includes('--check')) return writeFileSync(file, text);
  const committed = readFileSync(file, 'utf8');
  if (committed === text) return;
  const [has, wants] = [committed, text].map((whole) => whole.split('\n'));
  const line = [...has, undefined].findIndex((content, index) => content !== wants[index]);
  console.error(`${path} is stale: run npm run ${script}, and commit the result.`);
  console.error(`Line ${line + 1}:\n- ${has[line] ?? ''}\n+ ${wants[line] ?? ''}`);
  process.exitCode = 1;
}
