import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { type Plugin, rollup } from 'rollup';
import { compile } from '../../scripts/build/compile.js';
import { minify } from '../../scripts/build/minify.js';
import { fetchImports, holdImports } from '../../scripts/build/optional-imports.js';
import { withStylesFirst } from '../../scripts/build/styles-first.js';
import { sourcePath } from '../../scripts/project.js';
import { ROOT } from '../../scripts/root.js';

const folder = mkdtempSync(join(tmpdir(), 'playtags-build-')).replaceAll('\\', '/');
after(() => rmSync(folder, { recursive: true }));

/** Every name is another's somewhere, so a build that goes by spelling gives the wrong word. */
const SOURCE = {
  'words.ts': `export const left = 'left', right = 'right';`,
  'part.ts': `import { left as right, right as left } from './words.js';
    const wanted = 'wrong', inner = [right, left].join();
    export { inner as wanted, wanted as inner };`,
  'entry.ts': `import { optional as later } from '${sourcePath('platform/optional.ts')}';
    export const part = later(() => import('./part.js'));`,
};
for (const [name, code] of Object.entries(SOURCE)) writeFileSync(join(folder, name), code);

async function buildWith(plugin: Plugin) {
  const dir = join(folder, plugin.name);
  const input = `${folder}/entry.ts`;
  const bundle = await rollup({ input, plugins: [compile, plugin, minify()] });
  const names = { entryFileNames: '[name].mjs', chunkFileNames: '[name].mjs' };
  await bundle.write({ dir, ...names });
  const { part } = await import(pathToFileURL(join(dir, 'entry.mjs')).href);
  return { part, files: readdirSync(dir) };
}

test('a build that holds optional code gives a renamed export at once', async () => {
  const { part, files } = await buildWith(holdImports);
  assert.deepEqual(files, ['entry.mjs']);
  assert.equal(part.fetch(), undefined);
  assert.equal(part.value.wanted, 'left,right');
});

test('a build that fetches optional code gives a renamed export once it has come', async () => {
  const { part, files } = await buildWith(fetchImports);
  assert.deepEqual(files, ['entry.mjs', 'part.mjs']);
  const fetching = part.fetch();
  assert.equal(part.value, undefined);
  await fetching;
  assert.equal(part.value.wanted, 'left,right');
});

test('style sheets move to the start of their block, unless they have values', () => {
  const [width, plain, sized] = ['const w = 1;', 'const a = css`a{}`;', 'const b = css`b{${w}}`;'];
  const inScript = (...parts: string[]): string => `(() => {'use strict';${parts.join('')}})();`;
  assert.equal(withStylesFirst(inScript(width, sized, plain)), inScript(plain, width, sized));
});

test('the minified scripts are ASCII, and keep their licences', () => {
  const read = (name: string): string => readFileSync(join(ROOT, 'dist', name), 'utf8');
  for (const name of ['playtags.js', 'locales/ja.js'])
    assert.doesNotMatch(read(name), /\P{ASCII}/u, name);
  assert.match(read('playtags.js'), /^\/\*! Playtags: MIT\. Lit: BSD/);
  assert.ok(read('playtags-room.js').includes('/*! Socket.IO client: MIT'));
});
