import { expect } from '@open-wc/testing';
import { drag, press, screenshot, until } from '../../support/index.js';
import { board, cellRect, drop, find, notice, pieceRect, rest, tableRect } from './board.js';

/** Three blocks, of which the first two have changed places. */
async function fullBoard() {
  const game = await board('cut="blocks" size="3x1"');
  [1, 0, 2].forEach((piece, cell) => drop(game, piece, cell + 0.5, 0.5));
  return game;
}

describe('jigsaw-board with blocks', () => {
  it('shows why a full slot refuses a loose block', async () => {
    const game = await board('cut="blocks" size="3x1"');
    drop(game, 0, 0.5, 0.5);
    await drag(pieceRect(game, 1), cellRect(game, 0));
    expect(await notice(game)).to.contain('That slot is full');
    expect(game.state.moves).to.equal(1);
  });

  it('swaps two blocks in slots by one drag', async () => {
    const game = await fullBoard();
    await drag(pieceRect(game, 0), cellRect(game, 0));
    expect(game.state).to.include({ phase: 'solved', moves: 4 });
  });

  it('leaves room beside a full board, and keeps the outlines while a block is parked', async () => {
    const game = await fullBoard();
    game.restore(game.save()!);
    game.resume();
    await rest(game);
    const [table, slot] = [tableRect(game), cellRect(game, 0)];
    const spare = Math.max(table.right - cellRect(game, 2).right, table.bottom - slot.bottom);
    expect(spare).to.be.above(slot.width);
    const look = async () => (await rest(game), (await screenshot(slot)).data);
    const outlined = await look();
    await drag(pieceRect(game, 0), { x: table.right - 60, y: table.bottom - 60 });
    expect(game.state.moves).to.equal(4);
    // The edge that it shared with the parked block aside, it looks the same.
    const changed = (await look()).filter(
      (value, i) =>
        (i / 4) % Math.round(slot.width) < slot.width - 12 && Math.abs(value - outlined[i]) > 60,
    );
    expect(changed).to.have.length(0);
  });

  it('tells of slots in its help, which the other cuts do not', async () => {
    const help = async (attributes: string) => {
      const game = await board(attributes);
      game.focus();
      await press('?');
      return (await until(() => find(game, '[part~=help]'))).textContent;
    };
    expect(await help('cut="blocks"')).to.contain('slot');
    expect(await help('')).to.not.contain('slot');
  });
});
