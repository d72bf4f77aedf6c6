import assert from 'node:assert/strict';
import { before, describe, it, mock } from 'node:test';
import { Ticker } from '../../src/session/ticker.js';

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
  // A busy machine must not use up a frame's budget for work.
  before(() => mock.method(performance, 'now', () => 0));

  it('keeps one pace at any refresh rate', () => {
    for (const hertz of [30, 60, 120, 144]) {
      const twoSeconds = Array.from(
        { length: 2 * hertz + 1 },
        (_, frame) => (frame * 1000) / hertz,
      );
      assert.ok([100, 101].includes(stepsIn(twoSeconds)), `${hertz} Hz`);
    }
  });

  it('does not make up for a stall', () => {
    assert.ok(stepsIn([0, 20, 5020, 5040]) <= stepsIn([0, 20, 40, 60]));
  });
});
