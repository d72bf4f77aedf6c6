import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import { can, centre, swipe, touch } from '../../support/index.js';
import { board, cellRect, drop, pieceRect, pointAt } from './board.js';

describe('jigsaw-board under many hands', () => {
  before(function () {
    if (!can.touch) this.skip();
  });

  async function pull(from, to, finger: number) {
    await touch.start(from, finger);
    await touch.move(to, finger);
    await touch.end(finger);
  }

  it('lets ten fingers each carry a piece', async () => {
    const game = await board();
    const fingers = range(10);
    for (const finger of fingers) await touch.start(pieceRect(game, finger), finger);
    for (const finger of fingers) await touch.move(cellRect(game, finger), finger);
    expect(game.shadowRoot!.querySelectorAll('.held')).to.have.length(10);
    for (const finger of fingers) await touch.end(finger);
    expect(game.state.moves).to.equal(10);
    expect(fingers.filter((piece) => !game.state.pieces[piece].placed)).to.eql([]);
  });

  it('lets no finger take a held group, or join a piece to where it lay', async () => {
    const game = await board();
    drop(game, 8, 1, 1);
    drop(game, 9, 2, 1);
    await swipe(pieceRect(game, 8), pointAt(game, 4, 3), { hold: true });
    await pull(pointAt(game, 2, 1), pointAt(game, 2, 3), 1);
    await pull(pointAt(game, 5, 3), pointAt(game, 2, 3), 1);
    expect(game.state.moves).to.equal(2);
    await pull(pieceRect(game, 10), pointAt(game, 3, 1), 1);
    await touch.end();
    const { pieces, moves } = game.state;
    expect(moves).to.equal(4);
    expect(pieces[8].x).to.be.closeTo(4, 0.03);
    expect(pieces[10].group).to.not.equal(pieces[8].group);
  });

  it('drags, and does not zoom, beside a finger that rests on the table or on a piece', async () => {
    const game = await board();
    const cell = cellRect(game, 0);
    for (const [piece, resting] of [
      [0, pointAt(game, 5, 3)],
      [1, pieceRect(game, 20)],
    ] as const) {
      await touch.start(resting, 1);
      await touch.start(pieceRect(game, piece));
      await touch.move({ x: centre(resting).x + 2, y: centre(resting).y }, 1);
      await touch.move(cellRect(game, piece));
      await touch.end();
      await touch.end(1);
      expect(game.state.pieces[piece].placed).to.equal(true);
    }
    expect([cellRect(game, 0).toJSON(), game.state.moves]).to.eql([cell.toJSON(), 2]);
  });
});
