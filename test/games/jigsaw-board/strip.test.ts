import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import {
  can,
  centre,
  click,
  drag,
  press,
  setViewport,
  swipe,
  touch,
  until,
} from '../../support/index.js';
import {
  board,
  cellRect,
  colorAt,
  drop,
  find,
  inStrip,
  isInView,
  notice,
  pieceRect,
  pointAt,
  rest,
  tableRect,
} from './board.js';

const stripOf = (game) => find(game, '.drawer') as HTMLElement;

async function phone(attributes = 'size="15x10"') {
  const game = await board(attributes, 360);
  await rest(game);
  return game;
}

function isWaiting(game, piece: number): boolean {
  return pieceRect(game, piece).top > stripOf(game).getBoundingClientRect().top;
}

describe('the jigsaw’s strip', () => {
  it('comes where pieces are too small for a finger, unless the attribute decides', async () => {
    const has = async (attributes: string, width: number) => {
      const game = await board(attributes, width);
      await rest(game);
      return !stripOf(game).hidden;
    };
    expect(await has('', 360)).to.equal(true);
    expect(await has('pieces="6"', 360)).to.equal(false);
    expect(await has('pieces="150"', 900)).to.equal(false);
    expect(await has('strip="off"', 360)).to.equal(false);
    expect(await has('pieces="6" strip', 900)).to.equal(true);
  });

  it('lets the board fill the width, and shows each piece where rectOf says, at 44 px', async () => {
    const game = await phone();
    expect(cellRect(game, 0).width * 15).to.be.above(340);
    for (const piece of [0, 77, 149]) {
      const box = await inStrip(game, piece);
      const [red, green] = await colorAt(game, box);
      expect(Math.min(box.width, box.height)).to.be.at.least(44);
      expect(red).to.be.closeTo(((piece % 15) + 0.5) * 17, 8);
      expect(green).to.be.closeTo((Math.floor(piece / 15) + 0.5) * 25.5, 8);
    }
  });

  it('is only a view: the deal and the record are the same without it', async () => {
    const game = await phone();
    const { pieces } = game.state;
    game.strip = 'off';
    await rest(game);
    expect([stripOf(game).hidden, game.state.pieces]).to.eql([true, pieces]);
    expect((await phone('size="15x10" strip="off"')).state.pieces).to.eql(pieces);
  });

  it('stands beside the board once the phone is turned', async () => {
    const game = await phone();
    await setViewport({ width: 740, height: 360 });
    game.parentElement!.style.width = '720px';
    await rest(game);
    expect(stripOf(game).getBoundingClientRect().left).to.be.above(cellRect(game, 14).right);
    expect(cellRect(game, 0).height * 10).to.be.above(tableRect(game).height * 0.9);
    await drag(await inStrip(game, 40), cellRect(game, 40));
    expect(game.state.pieces[40].placed).to.equal(true);
  });

  it('scrolls under a thumb, and gives up a piece that is pulled out', async function () {
    if (!can.touch) this.skip();
    const game = await phone();
    const start = centre(stripOf(game));
    const { x } = pieceRect(game, 0);
    await swipe(start, { x: start.x - 120, y: start.y + 5 }, { hold: true });
    await until(() => Math.abs(pieceRect(game, 0).x - (x - 120)) < 2);
    await touch.end();
    await rest(game);
    expect(game.state.moves).to.equal(0);

    // A thumb that is half a cell off still finds the fit, and a loupe shows what it hides.
    await swipe(await inStrip(game, 50), pointAt(game, 6, 3.5), { hold: true });
    await until(() => find(game, '.loupe'));
    await touch.end();
    await until(() => !find(game, '.loupe'));
    expect(game.state.pieces[50].placed).to.equal(true);
  });

  it('takes a piece back, by a drag, a tap or an undo, but no joined pieces', async () => {
    const game = await phone();
    await drag(await inStrip(game, 3), pointAt(game, 8, 6));
    expect(isWaiting(game, 3)).to.equal(false);
    game.undo();
    expect([isWaiting(game, 3), isInView(game, 3)]).to.eql([true, true]);
    game.redo();
    await drag(pieceRect(game, 3), stripOf(game));
    expect([isWaiting(game, 3), isInView(game, 3)]).to.eql([true, true]);
    await click(pieceRect(game, 3));
    await click(pointAt(game, 8, 6));
    await click(pieceRect(game, 3));
    await click(stripOf(game));
    expect(isWaiting(game, 3)).to.equal(true);
    drop(game, 3, 8, 6);
    drop(game, 4, 9, 6);
    await drag(pieceRect(game, 3), stripOf(game));
    expect(await notice(game)).to.contain('Joined pieces stay');
    expect(game.state.pieces[3]).to.include({ x: 8, y: 6 });
    expect(game.save()!.rules).to.equal(1);
  });

  it('joins nothing to a piece that waits in it', async () => {
    const game = await board('size="9x6" strip style="height: 300px"');
    await rest(game);
    const { pieces } = game.state;
    // A piece whose left neighbour was dealt beside the board, where the table is in view.
    const piece = range(54).find((piece) => {
      const { x, y } = pieces[piece - 1] ?? {};
      return piece % 9 && x > -4 && x < 0 && y > 1 && y < 5;
    })!;
    const { x, y } = pieces[piece - 1];
    await drag(await inStrip(game, piece), pointAt(game, x + 1, y));
    expect(game.state.pieces[piece].x).to.be.closeTo(x + 1, 0.5);
    expect(game.state.moves).to.equal(1);
    expect(game.state.pieces[piece].group).to.not.equal(game.state.pieces[piece - 1].group);
  });

  it('gives up its pixels while the game is far out of sight', async () => {
    const game = await phone();
    const canvas = stripOf(game) as HTMLCanvasElement;
    const before = canvas.toDataURL();
    game.style.translate = '0 5000px';
    await until(() => canvas.width === 1, 'the strip to be given up');
    game.style.translate = '';
    await until(() => canvas.toDataURL() === before, 'the strip to be painted again');
  });

  it('is played by the keys, and scrolls to the cursor and to a hint', async () => {
    const game = await phone();
    game.focus();
    await press('n', 'b');
    await game.updateComplete;
    const said = find(game, '[role=status]').textContent!;
    const [, row, col] = [...said.matchAll(/row (\d+), column (\d+), in the strip/g)]
      .at(-1)!
      .map(Number);
    const piece = (row - 1) * 15 + col - 1;
    expect(isInView(game, piece)).to.equal(true);
    await press('Enter', 'Enter');
    expect(game.state.pieces[piece]).to.include({ x: 0.5, y: 0.5 });
    const hint = (await game.hint()) as { piece: number };
    expect(isInView(game, hint.piece)).to.equal(true);
  });
});
