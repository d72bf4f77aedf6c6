import { expect } from '@open-wc/testing';
import { createRandom, shuffle } from '../../src/engine/random.js';

const draw = (seed, purpose) => {
  const random = createRandom(seed, purpose);
  return Array.from({ length: 4 }, () => random.below(1_000_000));
};

describe('seeded random numbers', () => {
  it('never change, since every stored record depends on them', () => {
    expect(draw('playtags', 'deal')).to.deep.equal([280596, 158974, 167627, 276252]);
  });

  it('differ by seed, case and purpose', () => {
    const streams = [draw('a', 'x'), draw('A', 'x'), draw('b', 'x'), draw('a', 'y')];
    expect(new Set(streams.flat()).size).to.equal(16);
  });

  it('shuffle evenly over seeds that differ little', () => {
    const counts = {};
    for (let seed = 0; seed < 24_000; seed++) {
      const order = shuffle([0, 1, 2, 3], createRandom(`${seed}`, 'deal')).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.keys(counts)).to.have.length(24);
    for (const count of Object.values(counts)) expect(count).to.be.within(880, 1120);
  });
});
