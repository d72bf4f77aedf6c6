import { expect } from '@open-wc/testing';
import { verify } from '../../../src/engine.js';
import { transact } from '../../../src/platform/storage.js';
import { click, drag, press, typeText, until, wheel } from '../../support/index.js';
import {
  board,
  button,
  cellRect,
  colorAt,
  distance,
  find,
  pieceRect,
  rest,
  tableRect,
} from './board.js';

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

/** Plays on as another element, once storage holds the view as it is. Nothing else prompts that write. */
async function reloaded(game, attributes: string) {
  const stored = async () =>
    JSON.stringify((await transact('readonly', (store) => store.getAll())).result);
  await until(async () => (await stored()).includes(JSON.stringify(game.save().view)));
  const { moves } = game.state;
  game.remove();
  const other = await board(attributes);
  await until(() => other.state.moves === moves);
  other.resume();
  await rest(other);
  return other;
}

const onTable = (game, { x, y, width, height }: DOMRect) =>
  [x - tableRect(game).x, y - tableRect(game).y, width, height].map(Math.round);

describe('the jigsaw’s table, as it was left', () => {
  it('has the picture window where it was, at its size and zoom', async () => {
    const attributes = `${SIZE} storage-key="${crypto.randomUUID()}"`;
    const game = await board(attributes);
    game.act({ type: 'tidy' });
    await click(await button(game, 'Look at the picture'));
    await rest(game);
    const paneOf = (game) => find(game, '.pane').getBoundingClientRect();
    const windowOf = async (game) => {
      const { x, y, width, height } = paneOf(game);
      const color = await colorAt(game, { x: x + width * 0.2, y: y + height * 0.3 });
      return { place: onTable(game, paneOf(game)), color };
    };
    const first = await windowOf(game);
    const { x, y } = paneOf(game);
    await drag({ x: x + 20, y: y - 20 }, { x: x - 280, y: y + 60 });
    const { right, bottom } = paneOf(game);
    await drag({ x: right - 8, y: bottom - 8 }, { x: right + 60, y: bottom + 40 });
    await wheel({ x: right, y: bottom }, -200);
    await until(async () => distance((await windowOf(game)).color, first.color) > 40);
    const left = await windowOf(game);
    const back = await windowOf(await reloaded(game, attributes));
    expect(back.place).to.eql(left.place).and.not.eql(first.place);
    expect(distance(back.color, left.color)).to.be.below(4);
  });

  it('has each tray and the strip scrolled as they were', async () => {
    const attributes = `size="20x15" strip storage-key="${crypto.randomUUID()}"`;
    const game = await board(attributes);
    const from = (first: number) => Array.from({ length: 90 }, (_, index) => first + index);
    game.act({ type: 'sort', pieces: [from(0), from(90)], names: ['One', 'Two'] });
    const visit = async (game, scrolls: boolean) => {
      const places: number[][] = [];
      // The last click shuts the tray, which shows the strip.
      for (const [name, piece] of [
        ['One', 5],
        ['Two', 95],
        ['Two', 200],
      ] as const) {
        await click(await button(game, name));
        await rest(game);
        const before = `${onTable(game, pieceRect(game, piece))}`;
        if (scrolls) {
          await wheel(find(game, '.drawer'), 100 + piece);
          await until(() => `${onTable(game, pieceRect(game, piece))}` !== before);
        }
        places.push(onTable(game, pieceRect(game, piece)));
      }
      return places;
    };
    const left = await visit(game, true);
    expect(await visit(await reloaded(game, attributes), false)).to.eql(left);
  });

  /** An empty tray of the player's own, which a sort has then filled along with a new one. */
  async function sortedInto(attributes: string) {
    const game = await board(attributes);
    await click(await button(game, 'Trays'));
    await click(await until(() => find(game, '.trays input')));
    await typeText('Black');
    await press('Enter');
    game.act({ type: 'sort', pieces: [[1], [2]], names: ['Black', 'Red'] });
    await rest(game);
    return game;
  }

  it('loses to the undo of a sort only the trays that the sort made', async () => {
    const attributes = `${SIZE} storage-key="${crypto.randomUUID()}"`;
    const game = await reloaded(await sortedInto(attributes), attributes);
    game.undo();
    await rest(game);
    expect(names(game)).to.eql(['Black']);
  });

  it('keeps every tray of a view that does not say which a sort made', async () => {
    const game = await sortedInto(SIZE);
    game.restore({ ...game.save()!, view: { trays: ['Black', 'Red'], openTray: 'Red' } });
    game.resume();
    game.undo();
    await rest(game);
    expect(names(game)).to.eql(['Black', 'Red']);
  });

  it('keeps a damaged window on the table, and opens none that the author has left out', async () => {
    const game = await board(SIZE);
    const record = game.save()!;
    for (const window of [
      [1e300, -1e300, -5, 1e9, 0, 1e300, -1],
      [1, 2],
      'wide',
      Array(7).fill(null),
    ]) {
      const view = { window, showsWindow: true, scrolls: [-1e300], sorts: [7, [{}], null] };
      game.restore({ ...record, view });
      game.resume();
      await rest(game);
      const [x, y, width, height] = onTable(game, find(game, '.reference').getBoundingClientRect());
      expect(Math.min(x, y)).to.be.at.least(0);
      expect(x + width).to.be.within(176, tableRect(game).width + 1);
      expect(y + height).to.be.within(116, tableRect(game).height + 1);
    }
    game.setAttribute('hud', 'timer');
    game.restore({ ...record, view: { showsWindow: true } });
    game.resume();
    await rest(game);
    expect(!!find(game, '.reference')).to.equal(false);
  });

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
