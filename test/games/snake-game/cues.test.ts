import { expect } from '@open-wc/testing';
import { readOptions } from '../../../src/engine/deal.js';
import { snakeEngine } from '../../../src/games/snake-game/rules/index.js';
import { cueFor } from '../../../src/games/snake-game/view/sounds.js';

/** The cue for a snake at (5, 4) of 11 × 9, heading right, with these marks on the map. */
function cue(...marks: [x: number, y: number, mark: string][]) {
  const rows = Array.from({ length: 9 }, () => Array(11).fill('.'));
  for (const [x, y, mark] of [[5, 4, '>'] as const, ...marks]) rows[y][x] = mark;
  const options = readOptions(snakeEngine.rules, { map: rows.map((row) => row.join('')) });
  return cueFor(snakeEngine.create({ seed: 'a', options, setup: {} }).world);
}

describe('snake-game sound cues', () => {
  it('come from the side of the rat, and are higher for a rat above', () => {
    const [[upLeft], [downRight]] = [cue([1, 1, '*']), cue([8, 7, '*'])];
    expect(upLeft.pan).to.be.below(0);
    expect(downRight.pan).to.be.above(0);
    expect(upLeft.pitch).to.be.above(downRight.pitch);
  });

  it('add a chime when the rat is in line', () => {
    expect([cue([6, 0, '*']).length, cue([5, 0, '*']).length]).to.eql([1, 2]);
  });

  it('add a buzz that grows as a wall nears', () => {
    const [far, near, next] = [9, 8, 6].map((x) => cue([1, 1, '*'], [x, 4, '#'])[1]);
    expect(far).to.equal(undefined);
    expect(next.volume).to.be.above(near.volume!);
  });
});
