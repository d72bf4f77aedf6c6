import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { stepsApart } from '../../../../src/engine/grid.js';
import { createRandom } from '../../../../src/engine/random.js';
import { layLanes } from '../../../../src/games/snake-game/assist/lanes.js';
import { Trail } from '../../../../src/games/snake-game/assist/trail.js';
import { fc } from '../../../support/property.js';

describe("the snake pilot's lanes", () => {
  // The pilot's safety rests on this.
  it('lead a snake that closes no loop through every cell, whichever way it turns', () => {
    const side = fc.integer({ min: 5, max: 200 });
    fc.assert(
      fc.property(side, side, fc.nat(), (cols, rows, seed) => {
        const random = createRandom(`${seed}`, 'test');
        const lanes = layLanes({ cols, rows });
        const trail = new Trail(lanes);
        const cells = lanes.area - (lanes.area % 2);
        trail.enter(random.below(cells));
        trail.knot = 0;
        while (trail.now < cells) {
          const moves = [0, 1]
            .map((side) => lanes.targets[trail.head * 2 + side])
            .filter((cell) => trail.knotAt(cell) === 0);
          if (!moves.length) assert.fail(`stuck after ${trail.now} cells`);
          const cell = moves[random.below(moves.length)];
          assert.equal(stepsApart(lanes, trail.head, cell), 1);
          trail.enter(cell);
        }
      }),
      {
        numRuns: 40,
        examples: [
          [200, 200, 0],
          [5, 5, 0],
        ],
      },
    );
  });
});
