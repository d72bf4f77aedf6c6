import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../support/node/server.js';

const eslint = new ESLint({ cwd: ROOT });

const CASES: [file: string, code: string, brokenRule?: string][] = [
  ['games/snake-game/view.ts', "import '../../element/icons.js';"],
  ['games/snake-game/view.ts', "import './art/pen.js';"],
  ['games/snake-game/view.ts', "import '../tile-puzzle/rules.js';", 'playtags/layers'],
  ['games/snake-game/view.ts', "import '../../engine.js';", 'playtags/layers'],
  ['element/hud.ts', "export * from '../games/snake-game/rules.js';", 'playtags/layers'],
  ['controllers/keys.ts', "import('../element/hud.js');", 'playtags/layers'],
  ['core/grid.ts', "import 'lit';", 'playtags/layers'],
  ['games/snake-game/view.ts', 'Math.sin(Math.random());'],
  ['games/snake-game/rules.ts', 'Math.random();', 'no-restricted-properties'],
  ['games/angel-jumper/physics.ts', 'Math.sin(1);', 'no-restricted-properties'],
  ['games/tile-puzzle/rules.ts', 'export const cube = 1.1 ** 3;', 'no-restricted-syntax'],
  ['core/game.ts', 'Date.now();', 'no-restricted-globals'],
  ['core/seed.ts', 'Date.now();'],
  ['element/hud.ts', "document.body.innerHTML = '';", 'no-restricted-syntax'],
];

for (const [file, code, brokenRule] of CASES) {
  test(`lint ${brokenRule ? 'refuses' : 'allows'} ${code} in ${file}`, async () => {
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
    assert.deepEqual(
      messages.map(({ ruleId }) => ruleId),
      brokenRule ? [brokenRule] : [],
    );
  });
}
