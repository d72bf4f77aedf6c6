import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { withFlatTemplates } from '../../scripts/build/flat-templates.js';
import { ROOT } from '../../scripts/root.js';

test('flat templates give the same values, in the same order', async () => {
  const code = [
    'let count = 0;',
    'const marks = { mark: "!", tag(parts, ...values) { return parts.join(this.mark) + values; } };',
    'const run = async () => marks.tag`\\n${count++} ${(count++, `a ${`b ${await count++}`}`)} ${count}`;',
    'run();',
  ].join('');
  const flat = withFlatTemplates(code);
  assert.doesNotMatch(flat, /\$\{[^}]*`/);
  assert.equal(await runInNewContext(flat), '\n! ! !0,a b 2,3');
});

test('no script that a page names has a nested template, or a raw tab', () => {
  for (const name of readdirSync(join(ROOT, 'dist')).filter((name) => name.endsWith('.js'))) {
    const code = readFileSync(join(ROOT, 'dist', name), 'utf8');
    assert.ok(withFlatTemplates(code) === code && !code.includes('\t'), name);
  }
});
