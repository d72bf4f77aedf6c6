import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { test } from 'node:test';
import { type ICruiseResult, cruise } from 'dependency-cruiser';
import { ESLint } from 'eslint';
import circles from '../../scripts/lint/circles.mjs';
import layers from '../../scripts/lint/layers.mjs';
import { ROOT } from '../../scripts/root.js';

const eslint = new ESLint({ cwd: ROOT });

const SNAKE = 'src/games/snake-game';
const EXAMPLE = 'examples/any-game';

const CASES: [file: string, code: string, brokenRule?: string][] = [
  [`${SNAKE}/view/view.ts`, 'Math.sin(Math.random());'],
  [`${SNAKE}/rules/new.ts`, 'Math.random();', 'no-restricted-properties'],
  [`${EXAMPLE}/rules.ts`, 'Math.random();', 'no-restricted-properties'],
  ['src/games/angel-jumper/assist/pilot.ts', 'Math.sin(1);', 'no-restricted-properties'],
  [`${SNAKE}/rules/index.ts`, 'export const cube = 1.1 ** 3;', 'no-restricted-syntax'],
  ['src/engine/game.ts', 'Date.now();', 'no-restricted-globals'],
  ['src/engine/seed.ts', 'Date.now();'],
  ['test/site/new.node.ts', "export { useBrowser } from './visit.js';", 'no-restricted-imports'],
  ['test/site/new.e2e.ts', "export { useBrowser } from './visit.js';"],
  ['src/ui/hud.ts', "document.body.innerHTML = '';", 'no-restricted-syntax'],
  [
    'src/ui/hud.ts',
    "import { type A } from 'uqr'; export type B = A;",
    '@typescript-eslint/no-import-type-side-effects',
  ],
];

type Files = Record<string, string>;

/** Each case has a tree of its own. `others` is what else is in it, besides an empty file for each import. */
const IMPORTS: [file: string, code: string, brokenRule?: string, others?: Files][] = [
  [`${SNAKE}/view/new.ts`, "import '../../../kit/view.js';"],
  [`${SNAKE}/view/new.ts`, "import './art/pen.js';"],
  [`${SNAKE}/view/new.ts`, "import '../assist/pilot.js';"],
  [`${SNAKE}/view/new.ts`, "import '../../tile-puzzle/rules/index.js';", 'game-sees-kit'],
  [`${SNAKE}/view/new.ts`, "import '../../../engine.js';", 'game-sees-kit'],
  [`${SNAKE}/view/new.ts`, "import '../../../engine/grid.js';", 'game-sees-kit'],
  [`${SNAKE}/view/new.ts`, "import '../../../kit/art/pen.js';", 'game-sees-kit'],
  [`${SNAKE}/view/new.ts`, "import 'lit';", 'no-lit'],
  [`${SNAKE}/view/new.ts`, "import type { A } from 'lit/directives/ref.js';", 'no-lit'],
  [`${SNAKE}/view/new.ts`, "import type { A } from 'uqr';", 'game-without-packages'],
  [`${SNAKE}/rules/new.ts`, "import '../../../kit/rules.js';"],
  [`${SNAKE}/rules/new.ts`, "import './board.js';"],
  [`${SNAKE}/rules/new.ts`, "import '../../../kit/view.js';", 'frozen-rules'],
  [`${SNAKE}/rules/new.ts`, "import '../assist/pilot.js';", 'frozen-rules'],
  [`${SNAKE}/rules/new.ts`, "export type { Pen } from '../view/art/pen.js';", 'frozen-rules'],
  [`${SNAKE}/assist/new.ts`, "import '../rules/index.js';"],
  [`${SNAKE}/assist/new.ts`, "import '../view/view.js';", 'assist-without-view'],
  [`${EXAMPLE}/rules.ts`, "import '../../src/kit/rules.js';"],
  [`${EXAMPLE}/rules.ts`, "import '../../src/kit/view.js';", 'frozen-rules'],
  [`${EXAMPLE}/rules.ts`, "import './view.js';", 'frozen-rules'],
  [`${EXAMPLE}/view.ts`, "import './rules.js'; import '../../src/kit/view.js';"],
  [`${EXAMPLE}/view.ts`, "import '../../src/ui/hud.js';", 'game-sees-kit'],
  [`${EXAMPLE}/view.ts`, `import '../../${SNAKE}/rules/index.js';`, 'game-sees-kit'],
  [`${EXAMPLE}/view.ts`, "import './index.js';", 'game-below-entry'],
  [`${EXAMPLE}/index.ts`, "import '../../src/host/element.js';"],
  [`${EXAMPLE}/index.ts`, "import 'lit';", 'no-lit'],
  ['src/new.ts', "import './games/snake-game/definition.js'; import './engine.js';"],
  ['src/new.ts', "import '../test/support/index.js';", 'only-source'],
  ['src/new.ts', "import './other/new.js';", 'only-source'],
  ['src/ui/new.ts', "import './hud.js'; import '../engine/grid.js'; import 'lit';"],
  ['src/ui/new.ts', "export * from '../games/snake-game/rules/index.js';", 'point-down'],
  ['src/ui/new.ts', "import type { A } from '../host/element.js';", 'point-down'],
  ['src/ui/new.ts', "import '../engine.js';", 'point-down'],
  ['src/platform/keys.ts', "import('../ui/hud.js');", 'point-down'],
  ['src/engine/grid.ts', "import 'lit';", 'no-lit'],
  ['src/session/new.ts', "import type { A } from 'lit';", 'no-lit'],
  ['src/ui/new.ts', "import type { A } from 'uqr';"],
  ['src/ui/new.ts', "import type { A } from 'uqr'; import { b } from 'uqr';", 'only-lit'],
  ['src/ui/new.ts', "import 'node:fs';", 'only-lit'],
  ['src/wrappers/room/libraries.ts', "export { encode } from 'uqr';"],
  ['src/ui/a.ts', "import './b.js';", 'no-circles', { 'src/ui/b.ts': "import './a.js';" }],
  [
    'src/ui/a.ts',
    "export type { B } from './b.js';",
    'no-circles',
    { 'src/ui/b.ts': "import type { C } from './c.js';", 'src/ui/c.ts': "import './a.js';" },
  ],
  ['src/ui/a.ts', "import('./b.js');", undefined, { 'src/ui/b.ts': "import './a.js';" }],
  [
    'src/ui/a.ts',
    "import('./b.js'); import type { B } from './b.js';",
    'no-circles',
    { 'src/ui/b.ts': "import './a.js';" },
  ],
];

/** The names of the rules that `npm run lint:imports` finds broken in these files. */
async function brokenRules(files: Files): Promise<string[]> {
  const baseDir = realpathSync(mkdtempSync(join(tmpdir(), 'playtags-lint-')));
  try {
    symlinkSync(join(ROOT, 'node_modules'), join(baseDir, 'node_modules'), 'junction');
    for (const [path, code] of Object.entries(files)) {
      mkdirSync(dirname(join(baseDir, path)), { recursive: true });
      writeFileSync(join(baseDir, path), code);
    }
    const names = new Set<string>();
    for (const ruleSet of [layers, circles]) {
      const options = { ...ruleSet.options, ruleSet, validate: true, baseDir };
      const { output } = await cruise(Object.keys(files), options, { bustTheCache: true });
      for (const { rule } of (output as ICruiseResult).summary.violations) names.add(rule.name);
    }
    return [...names];
  } finally {
    rmSync(baseDir, { recursive: true });
  }
}

for (const [file, code, brokenRule, others] of IMPORTS) {
  test(`lint ${brokenRule ? 'refuses' : 'allows'} ${code} in ${file}`, async () => {
    const imported = [...code.matchAll(/'(\..*?)\.js'/g)].map(([, name]) => [
      posix.join(file, '..', `${name}.ts`),
      '',
    ]);
    const files = { ...Object.fromEntries(imported), ...others, [file]: code };
    assert.deepEqual(await brokenRules(files), brokenRule ? [brokenRule] : []);
  });
}

test('lint refuses an import from test/ in a script', async () => {
  const code = "import '../../test/support/node/index.js';";
  const [{ messages }] = await eslint.lintText(code, { filePath: 'scripts/docs/pictures.ts' });
  assert.deepEqual(
    messages.map(({ ruleId }) => ruleId),
    ['no-restricted-imports'],
  );
});

for (const [file, code, brokenRule] of CASES) {
  test(`lint ${brokenRule ? 'refuses' : 'allows'} ${code} in ${file}`, async () => {
    const [{ messages }] = await eslint.lintText(code, { filePath: file });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      brokenRule ? [brokenRule] : [],
    );
  });
}
