import { expect } from '@open-wc/testing';
import { Ticker } from '../../src/controllers/ticker.js';

function stepsIn(frameTimes) {
  const ticker = new Ticker();
  let steps = 0;
  for (const now of frameTimes)
    ticker.advance(
      now,
      () => 20,
      () => ++steps > 0,
    );
  return steps;
}

describe('the ticker', () => {
  it('keeps one pace at any refresh rate', () => {
    for (const hertz of [30, 60, 120, 144]) {
      const twoSeconds = Array.from(
        { length: 2 * hertz + 1 },
        (_, frame) => (frame * 1000) / hertz,
      );
      expect(stepsIn(twoSeconds), `${hertz} Hz`).to.be.within(100, 101);
    }
  });

  it('does not make up for a stall', () => {
    expect(stepsIn([0, 20, 5020, 5040])).to.be.at.most(stepsIn([0, 20, 40, 60]));
  });
});
