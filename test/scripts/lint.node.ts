import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../scripts/root.js';

const eslint = new ESLint({ cwd: ROOT });

const LAYERS = 'playtags/layers';
const SNAKE = 'src/games/snake-game';
const EXAMPLE = 'examples/any-game';

const CASES: [file: string, code: string, brokenRule?: string][] = [
  [`${SNAKE}/view/new.ts`, "import '../../../kit/view.js';"],
  [`${SNAKE}/view/new.ts`, "import './art/pen.js';"],
  [`${SNAKE}/view/new.ts`, "import '../assist/pilot.js';"],
  [`${SNAKE}/view/new.ts`, "import '../../tile-puzzle/rules/index.js';", LAYERS],
  [`${SNAKE}/view/new.ts`, "import '../../../engine.js';", LAYERS],
  [`${SNAKE}/view/new.ts`, "import '../../../engine/grid.js';", LAYERS],
  [`${SNAKE}/view/new.ts`, "import '../../../kit/art/pen.js';", LAYERS],
  [`${SNAKE}/view/new.ts`, "import 'lit';", LAYERS],
  [`${SNAKE}/rules/new.ts`, "import '../../../kit/rules.js';"],
  [`${SNAKE}/rules/new.ts`, "import './board.js';"],
  [`${SNAKE}/rules/new.ts`, "import '../../../kit/view.js';", LAYERS],
  [`${SNAKE}/rules/new.ts`, "import '../assist/pilot.js';", LAYERS],
  [`${SNAKE}/rules/new.ts`, "export type { Pen } from '../view/art/pen.js';", LAYERS],
  [`${SNAKE}/assist/new.ts`, "import '../rules/index.js';"],
  [`${SNAKE}/assist/new.ts`, "import '../view/view.js';", LAYERS],
  [`${EXAMPLE}/rules.ts`, "import '../../src/kit/rules.js';"],
  [`${EXAMPLE}/rules.ts`, "import '../../src/kit/view.js';", LAYERS],
  [`${EXAMPLE}/rules.ts`, "import './view.js';", LAYERS],
  [`${EXAMPLE}/view.ts`, "import './rules.js'; import '../../src/kit/view.js';"],
  [`${EXAMPLE}/view.ts`, "import '../../src/ui/hud.js';", LAYERS],
  [`${EXAMPLE}/view.ts`, `import '../../${SNAKE}/rules/index.js';`, LAYERS],
  ['src/ui/new.ts', "export * from '../games/snake-game/rules/index.js';", LAYERS],
  ['src/new.ts', "import '../test/support/index.js';", LAYERS],
  ['src/platform/keys.ts', "import('../ui/hud.js');", LAYERS],
  ['src/engine/grid.ts', "import 'lit';", LAYERS],
  [`${SNAKE}/rules/snake.ts`, "export type { World } from './world.js';", 'playtags/circles'],
  ['src/engine/numbers.ts', "import './verify.js';", 'playtags/circles'],
  [`${SNAKE}/view/view.ts`, 'Math.sin(Math.random());'],
  [`${SNAKE}/rules/new.ts`, 'Math.random();', 'no-restricted-properties'],
  [`${EXAMPLE}/rules.ts`, 'Math.random();', 'no-restricted-properties'],
  ['src/games/angel-jumper/assist/pilot.ts', 'Math.sin(1);', 'no-restricted-properties'],
  [`${SNAKE}/rules/index.ts`, 'export const cube = 1.1 ** 3;', 'no-restricted-syntax'],
  ['src/engine/game.ts', 'Date.now();', 'no-restricted-globals'],
  ['src/engine/seed.ts', 'Date.now();'],
  ['src/ui/hud.ts', "document.body.innerHTML = '';", 'no-restricted-syntax'],
];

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
