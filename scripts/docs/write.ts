/** Writes the API reference's tables and the editor data. With `--check`, fails if any is stale. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { writeGenerated } from '../generated.js';
import { ROOT } from '../root.js';
import { htmlData, webTypes } from './editors.js';
import { readEnglish } from './english.js';
import { readElements } from './manifest.js';
import { referenceTables } from './reference.js';

const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

const elements = readElements();
const tables = referenceTables(elements, await readEnglish());
const { name, version } = JSON.parse(read('package.json'));

const files = {
  'docs/api.md': read('docs/api.md').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start: string, table: string, end: string) => `${start}\n\n${tables[table]}\n\n${end}`,
  ),
  'editor/html-data.json': JSON.stringify(htmlData(elements)),
  'editor/web-types.json': JSON.stringify(webTypes(elements, name, version)),
};

for (const [path, draft] of Object.entries(files)) {
  const filepath = join(ROOT, path);
  const text = await format(draft, { ...(await resolveConfig(filepath)), filepath });
  writeGenerated(path, text, 'docs');
}
