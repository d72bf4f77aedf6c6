/** The gzipped size of each script, beside a jigsaw library bundled in the same run. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { LANGUAGES, ROOT, TAGS } from '../../scripts/project.js';
import { heading, row } from './report.js';

const gzipped = (bytes: Uint8Array): number => gzipSync(bytes, { level: 9 }).length / 1000;
const built = (file: string): number => gzipped(readFileSync(join(ROOT, 'dist', file)));

async function bundled(contents: string): Promise<number> {
  const stdin = { contents, resolveDir: ROOT };
  const { outputFiles } = await build({ stdin, bundle: true, minify: true, write: false });
  return gzipped(outputFiles[0].contents);
}

const unit = 'kB';
heading('Download size, gzipped');
for (const tag of TAGS) {
  row(`dist/${tag}.js`, built(`${tag}.js`), { unit, atMost: tag === 'jigsaw-board' ? 32 : 22 });
}
row('dist/playtags.js', built('playtags.js'), { unit, atMost: 60, note: 'all five games' });
row('The largest locale', Math.max(0, ...LANGUAGES.map((name) => built(`locales/${name}.js`))), {
  unit,
});
row(
  'Lit alone',
  await bundled(
    `import { LitElement, html, css } from 'lit'; self.peer = [LitElement, html, css];`,
  ),
  {
    unit,
    note: 'part of each game file',
  },
);
row('headbreaker with Konva', await bundled(`self.peer = require('headbreaker');`), {
  unit,
  note: 'a jigsaw alone',
});
