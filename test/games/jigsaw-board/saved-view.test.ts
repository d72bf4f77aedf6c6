import { expect } from '@open-wc/testing';
import { verify } from '../../../src/engine.js';
import { click, press, typeText, until } from '../../support/index.js';
import { board, button, cellRect, colorAt, distance, find, rest } from './board.js';

const SIZE = 'size="12x8"';
const names = (game) =>
  [...game.shadowRoot.querySelectorAll('[data-tray]')].map(({ dataset }) => dataset.tray);

/** Three trays, of which the second is filled first and the last stays empty, and all else changed. */
async function arranged(attributes = '') {
  const game = await board(`${SIZE} ${attributes}`);
  await click(await button(game, 'Trays'));
  await game.updateComplete;
  await click(find(game, '.trays input'));
  for (const name of ['Edges', 'Red', 'Wood']) {
    await typeText(name);
    await press('Enter');
  }
  game.act({ type: 'tray', pieces: [20], name: 'Red' });
  game.act({ type: 'tray', pieces: [0], name: 'Edges' });
  await click(await button(game, 'Menu'));
  await rest(game);
  await click(await button(game, 'Table colour'));
  await rest(game);
  if (find(game, '[part~=menu]')) await press('Escape');
  game.resume();
  game.focus();
  await press('e', '+', '+', 'Shift+ArrowLeft');
  await rest(game);
  return game;
}

async function lookOf(game) {
  game.resume();
  await rest(game);
  const { x, y, width } = cellRect(game, 40);
  const table = find(game, '[part=board]').getBoundingClientRect();
  return {
    trays: names(game),
    edges: (await button(game, 'Edge pieces only')).ariaPressed,
    table: getComputedStyle(find(game, '.stage')).backgroundColor,
    camera: [x - table.x, y - table.y, width].map(Math.round),
  };
}

describe('the jigsaw’s table, as it was left', () => {
  it('comes back from a record, which verifies all the same', async () => {
    const game = await arranged();
    const left = await lookOf(game);
    expect(left).to.deep.include({
      trays: ['Edges', 'Red', 'Wood'],
      edges: 'true',
      table: 'rgb(47, 107, 79)',
    });
    const record = game.save()!;
    game.remove();
    const other = await board(SIZE);
    other.restore(record);
    expect(await lookOf(other)).to.eql(left);
    expect(verify(record).ok).to.equal(true);
    other.undo();
    other.undo();
    expect(await lookOf(other)).to.deep.include({ trays: left.trays, edges: 'true' });
  });

  it('comes back from storage', async () => {
    const attributes = `storage-key="${crypto.randomUUID()}"`;
    const game = await arranged(attributes);
    const left = await lookOf(game);
    game.pause();
    game.remove();
    const other = await board(`${SIZE} ${attributes}`);
    await until(() => other.state.moves === 2);
    expect(await lookOf(other)).to.eql(left);
  });

  it('takes only what makes sense from a damaged one', async () => {
    const game = await board(SIZE);
    const fresh = await lookOf(game);
    const record = game.save()!;
    const trays = [1, '', 'x'.repeat(41), '<b>', '<b>'];
    game.restore({
      ...record,
      view: { trays, openTray: 'none', table: 99, camera: [1, 'a', null], edgesOnly: 'yes' },
    });
    expect(await lookOf(game)).to.deep.include({
      trays: ['<b>'],
      edges: 'false',
      table: fresh.table,
    });
    game.restore({ ...record, view: { trays: 7, camera: [1e300, -1e300, -5] } });
    await lookOf(game);
    const [red] = await colorAt(game, game.rectOf({ piece: 11 })!);
    expect(distance([red], [244])).to.be.below(25);
  });
});
