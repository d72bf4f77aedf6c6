import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { OLDEST, cssFaults, sourceFaults } from '../../scripts/lint/compat.js';
import { ROOT } from '../../scripts/root.js';

test('CSS that is newer than the oldest browsers needs a fallback', () => {
  const pairs = [
    ['a { text-decoration: underline 2px }', 'a { text-decoration: underline }'],
    ['a { backdrop-filter: none }', 'a { -webkit-backdrop-filter: none; backdrop-filter: none }'],
    ['a { scrollbar-width: none }', 'a { scrollbar-width: none } a::-webkit-scrollbar {}'],
    ['a { color: light-dark(red, blue) }', 'a { color: red; color: light-dark(red, blue) }'],
    ['a:popover-open {}', 'a:has(b) {}'],
    ['@starting-style {}', '@container (min-width: 1em) {}'],
  ];
  for (const [tooNew, safe] of pairs) {
    assert.equal(cssFaults(tooNew).length, 1, tooNew);
    assert.deepEqual(cssFaults(safe), []);
  }
});

test('code that is newer than the oldest browsers needs a guard', () => {
  const code = `document.body.showPopover();
    document.body.showPopover?.();
    requestIdleCallback(() => {});
    try { AbortSignal.any([]); } catch {}
    AbortSignal.any([]);
    [1].at(0);`;
  const options = { lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'], types: [] };
  const file = ts.createSourceFile('a.ts', code, ts.ScriptTarget.ES2022, true);
  const host = ts.createCompilerHost(options);
  const getSourceFile: typeof host.getSourceFile = (name, ...rest) =>
    name === 'a.ts' ? file : host.getSourceFile(name, ...rest);
  const program = ts.createProgram(['a.ts'], options, { ...host, getSourceFile });
  assert.deepEqual(
    sourceFaults(file, program).map((fault) => parseInt(fault)),
    [1, 3, 5],
  );
});

test('the README names the browsers that are held', () => {
  const stated = `Safari ${OLDEST.safari}, Chrome ${OLDEST.chrome}, Firefox ${OLDEST.firefox}`;
  assert.ok(readFileSync(join(ROOT, 'README.md'), 'utf8').includes(stated));
});
