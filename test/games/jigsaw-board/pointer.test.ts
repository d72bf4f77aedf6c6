import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import { Cut } from '../../../src/games/jigsaw-board/view/cut.js';
import {
  can,
  centre,
  click,
  drag,
  mouse,
  nextEvent,
  pinch,
  press,
  recordEvents,
  swipe,
  tap,
  touch,
  until,
  wheel,
} from '../../support/index.js';
import {
  board,
  button,
  cellRect,
  drop,
  find,
  isInView,
  pieceRect,
  pointAt,
  rest,
  tableRect,
} from './board.js';

describe('jigsaw-board by pointer', () => {
  for (const rotate of ['', 'rotate']) {
    for (const device of ['mouse', 'touch']) {
      it(`is solved at 24 pieces by ${device} ${rotate}`, async function () {
        if (device === 'touch' && !can.touch) this.skip();
        const game = await board(`${rotate} strip="off"`, device === 'touch' ? 360 : 900);
        const [poke, pull] = device === 'touch' ? [tap, swipe] : [click, drag];
        const solved = recordEvents(game, 'solved');
        expect(game.state.pieces).to.have.length(24);
        expect(game.state.pieces.some(({ turn }) => turn)).to.equal(!!rotate);
        for (const piece of range(24)) {
          const turns = -game.state.pieces[piece].turn & 3;
          for (let i = 0; i < turns; i++) await poke(pieceRect(game, piece));
          await pull(pieceRect(game, piece), cellRect(game, piece), { steps: 1 });
          expect(game.state.pieces[piece].placed, `piece ${piece}`).to.equal(true);
        }
        expect(solved).to.have.length(1);
        expect(solved[0].detail.assisted).to.equal(false);
      });
    }
  }

  it('joins neighbours anywhere, names them in the move event, and drags them as one', async () => {
    const game = await board();
    drop(game, 0, 2.5, 2);
    const moved = nextEvent(game, 'move');
    await drag(pieceRect(game, 1), pointAt(game, 3.6, 2.1));
    const { joined, progress } = (await moved).detail;
    expect(joined).to.have.members([0, 1]);
    expect(progress).to.be.closeTo(1 / 24, 1e-9);
    await drag(pieceRect(game, 1), pointAt(game, 4.5, 3));
    expect(game.state.pieces[0].x).to.be.closeTo(3.5, 0.05);
    expect(game.state.pieces[0].y).to.be.closeTo(3, 0.05);
  });

  it('picks the top piece, by its true outline', async () => {
    const game = await board();
    const path = new Path2D();
    new Cut('test', 'classic', game.state, [1, 1]).outline(path, [8]);
    const context = document.createElement('canvas').getContext('2d')!;
    context.scale(100, 100);
    const sides = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ];
    const hasTab = ([dx, dy]: number[]) =>
      context.isPointInPath(path, 250 + dx * 64, 150 + dy * 64);
    expect(new Set(sides.map(hasTab)).size, 'the piece has tabs and sockets').to.equal(2);
    for (const side of sides) {
      const reach = hasTab(side) ? 0.64 : 0.36;
      drop(game, 21, 3 + side[0] * reach, 2 + side[1] * reach);
      drop(game, 8, 3, 2);
      const from = pointAt(game, 3 + side[0] * reach, 2 + side[1] * reach);
      const moved = nextEvent(game, 'move');
      await drag(from, { x: from.x + 12, y: from.y });
      expect((await moved).detail.action.piece).to.equal(hasTab(side) ? 8 : 21);
    }
  });

  it('moves a piece by a tap and then a tap', async () => {
    const game = await board('pieces="6"');
    await click(pieceRect(game, 4));
    expect(game.state.moves).to.equal(0);
    await click(cellRect(game, 4));
    expect(game.state.pieces[4].placed).to.equal(true);
  });

  it('turns a piece by a right click', async function () {
    if (!can.chord) this.skip();
    const game = await board('pieces="6" rotate');
    const { turn } = game.state.pieces[2];
    await click(pieceRect(game, 2), 'right');
    expect(game.state.pieces[2].turn).to.equal((turn + 1) % 4);
  });

  it('turns the piece in hand with R', async () => {
    const game = await board('pieces="6" rotate');
    while (game.state.pieces[0].turn !== 3) game.act({ type: 'turn', piece: 0 });
    await drag(pieceRect(game, 0), cellRect(game, 0), { hold: true });
    await press('r');
    await mouse.up();
    expect(game.state.pieces[0].placed).to.equal(true);
  });

  it('puts blocks in any empty slot, refuses a full one, and lets them out again', async () => {
    const game = await board('cut="blocks" size="2x1"');
    await drag(pieceRect(game, 0), pointAt(game, 1.2, 0.3));
    expect(game.state.pieces[0]).to.include({ x: 1.5, y: 0.5, placed: false });
    const before = game.state.pieces[1];
    await drag(pieceRect(game, 1), cellRect(game, 1));
    expect(game.state.pieces[1]).to.deep.equal(before);
    await drag(pieceRect(game, 0), cellRect(game, 0));
    await drag(pieceRect(game, 1), cellRect(game, 1));
    expect(game.state.phase).to.equal('solved');
  });

  it('shows all 24 pieces on a phone without the strip, large enough to pick up', async () => {
    const game = await board('strip="off" style="height: 596px"', 360);
    for (const piece of range(24)) {
      expect(isInView(game, piece)).to.equal(true);
      expect(pieceRect(game, piece).width).to.be.above(36);
    }
  });

  it('loses no piece: not off the edge, to a script, or to a resize', async () => {
    const game = await board('strip="off"', 600);
    await drag(pieceRect(game, 0), { x: 1000, y: 740 });
    expect(game.state.moves).to.equal(1);
    expect(isInView(game, 0)).to.equal(true);
    drop(game, 1, -1000, 1000);
    expect(isInView(game, 1)).to.equal(true);
    game.parentElement!.style.width = '280px';
    expect(range(24).filter((piece) => !isInView(game, piece))).to.deep.equal([]);
    await drag(pieceRect(game, 5), cellRect(game, 5));
    expect(game.state.pieces[5].placed).to.equal(true);
  });

  it('zooms about the pointer by wheel, by keys and by buttons, pans, and fits again', async () => {
    const game = await board('pieces="100"');
    const fitted = cellRect(game, 30);
    game.focus();
    await wheel(fitted, -240);
    const zoomed = await until(
      () => cellRect(game, 30).width > fitted.width * 1.2 && cellRect(game, 30),
    );
    expect(centre(zoomed).x).to.be.closeTo(centre(fitted).x, 2);
    await drag(zoomed, { x: centre(zoomed).x + 50, y: centre(zoomed).y });
    expect(cellRect(game, 30).x).to.be.closeTo(zoomed.x + 50, 2);
    await click(await button(game, 'Zoom in'));
    expect(cellRect(game, 30).width).to.be.closeTo(zoomed.width * 1.5, 0.1);
    await press('-');
    expect(cellRect(game, 30).width).to.be.closeTo(zoomed.width, 0.1);
    await press('0');
    expect(cellRect(game, 30).x).to.be.closeTo(fitted.x, 0.1);
    expect(game.state.moves).to.equal(0);
  });

  it('zooms by a pinch on bare table', async function () {
    if (!can.touch) this.skip();
    const game = await board();
    const { width } = cellRect(game, 0);
    await pinch(pointAt(game, 3, 2), 80, 160);
    expect(cellRect(game, 0).width / width).to.be.closeTo(2, 0.05);
    expect(game.state.moves).to.equal(0);
  });

  it('pans while a piece is held at the edge', async () => {
    const game = await board('pieces="100"');
    drop(game, 0, 5.5, 4.5);
    game.focus();
    await press('+', '+', '+');
    const { x } = cellRect(game, 0);
    await drag(pieceRect(game, 0), { x: tableRect(game).right - 3, y: 300 }, { hold: true });
    await until(() => cellRect(game, 0).x < x - 200);
    await mouse.up();
    expect(isInView(game, 0)).to.equal(true);
    expect(centre(pieceRect(game, 0)).x).to.be.closeTo(tableRect(game).right - 40, 2);
  });

  it('selects nothing by the click that turns a piece, but by a long press', async () => {
    const game = await board('pieces="6" rotate');
    game.act({ type: 'tray', pieces: [5], name: 'Sky' });
    await click(pieceRect(game, 2));
    await click(pointAt(game, 1, 1));
    await click(pieceRect(game, 2));
    await click(await button(game, 'Sky'));
    expect(
      game
        .save()!
        .inputs.map(([, code]) => code)
        .join(''),
    ).to.match(/^bttC?$/);

    await mouse.move(pieceRect(game, 2));
    await mouse.down();
    const pressedAt = performance.now();
    await until(() => performance.now() > pressedAt + 750);
    await mouse.up();
    await click(pointAt(game, 1, 1));
    expect(game.state.pieces[2].x).to.be.closeTo(1, 0.02);
  });

  it('lets no piece land under the tools, the reference window or a corner', async () => {
    const game = await board('pieces="48"');
    game.focus();
    await press('+', 'v');
    await rest(game);
    const table = tableRect(game);
    const covers = ['[part=tools]', '.reference'].map((name) =>
      find(game, name).getBoundingClientRect(),
    );
    for (const to of [...covers, { x: table.left + 1, y: table.top + 1 }]) {
      drop(game, 20, 2, 2);
      const { moves } = game.state;
      await drag(pieceRect(game, 20), to, { steps: 1 });
      const { left, top, right, bottom } = pieceRect(game, 20);
      expect(game.state.moves).to.equal(moves + 1);
      expect(Math.min(left - table.left, top - table.top)).to.be.at.least(-1);
      for (const box of covers) {
        const gap = Math.max(
          box.left - right,
          left - box.right,
          box.top - bottom,
          top - box.bottom,
        );
        expect(gap).to.be.at.least(-1);
      }
    }
  });

  it('keeps the board in view, however the bare table is swiped', async () => {
    const game = await board('pieces="12"');
    const fitted = cellRect(game, 0);
    await drag(cellRect(game, 5), { x: 1000, y: 740 });
    expect(cellRect(game, 0).x).to.equal(fitted.x);
    await press('-');
    await drag(cellRect(game, 5), { x: 1000, y: 740 });
    expect(range(12).filter((piece) => !isInView(game, piece))).to.eql([]);
  });

  it('puts a piece back when the touch is cancelled, and then rests', async function () {
    if (!can.cancelTouch) this.skip();
    const game = await board();
    await swipe(pieceRect(game, 0), cellRect(game, 0), { hold: true });
    await touch.cancel();
    await rest(game);
    expect(game.state.moves).to.equal(0);
    expect(game.shadowRoot!.querySelector('.held')).to.equal(null);
  });
});
