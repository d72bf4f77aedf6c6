import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import {
  afterTest,
  can,
  centre,
  drag,
  emulateMedia,
  frames,
  nextEvent,
  press,
  screenshot,
  testCanvas,
  testPicture,
} from '../../support/index.js';
import {
  board,
  cellRect,
  colorAt,
  drop,
  find,
  pieceRect,
  pointAt,
  rest,
  tableRect,
} from './board.js';

function area(from: { x: number; y: number }, to: { x: number; y: number }) {
  return new DOMRect(...[from.x, from.y, to.x - from.x, to.y - from.y].map(Math.round));
}

describe('jigsaw-board as drawn', () => {
  it('shows every piece of a small table in each frame, from the first', async () => {
    const game = await board('size="12x8" strip="off"');
    await rest(game);
    game.seed = 'another';
    await game.updateComplete;
    const canvas = find(game, '.board canvas') as HTMLCanvasElement;
    const table = tableRect(game);
    const ratio = canvas.width / table.width;
    for (let frame = 0; frame < 8; frame++) {
      await frames(1);
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const missing = range(96).filter((piece) => {
        const { x, y } = centre(pieceRect(game, piece));
        const [col, row] = [x - table.x, y - table.y].map((at) => Math.round(at * ratio));
        return data[4 * (row * canvas.width + col) + 3] < 255;
      });
      expect(missing, `frame ${frame}`).to.eql([]);
    }
  });

  for (const cut of ['classic', 'wavy', 'shards', 'blocks']) {
    it(`shows each ${cut} piece's own part of the picture, at any turn`, async () => {
      const game = await board(`cut="${cut}" size="3x2" rotate`);
      for (const piece of [0, 5]) {
        const [red, green] = await colorAt(game, pieceRect(game, piece));
        expect(red).to.be.closeTo((255 * ((piece % 3) + 0.5)) / 3, 6);
        expect(green).to.be.closeTo((255 * (Math.floor(piece / 3) + 0.5)) / 2, 6);
      }
    });
  }

  for (const turn of [1, 2]) {
    it(`shows a picture upright that was finished at quarter turn ${turn}`, async () => {
      const game = await board('size="2x1" rotate screens="none"');
      for (const piece of [0, 1]) {
        while (game.state.pieces[piece].turn !== turn) game.act({ type: 'turn', piece });
      }
      drop(game, 0, 1, 0.5);
      // A cell is 3 wide and 4 high.
      drop(game, 1, ...((turn === 1 ? [1, 1.25] : [0, 0.5]) as [number, number]));
      expect(game.state.phase).to.equal('solved');
      await rest(game);
      const [left, right] = [0, 1].map((piece) => pieceRect(game, piece));
      expect(right.x - left.x).to.be.closeTo(left.width, 1);
      expect((await colorAt(game, left))[0]).to.be.closeTo(255 * 0.25, 6);
      expect((await colorAt(game, right))[0]).to.be.closeTo(255 * 0.75, 6);
    });
  }

  for (const size of ['6x4', '60x40']) {
    it(`lets no table show between joined pieces, at ${size}`, async () => {
      const game = await board(`size="${size}"`);
      const { cols, rows } = game.state;
      for (const i of range(cols * (rows - 1)))
        drop(game, i, (i % cols) + 0.5, Math.floor(i / cols) + 0.5);
      await rest(game);
      const canvas = find(game, '[part=board] > canvas') as HTMLCanvasElement;
      const { x, y, width, height } = area(
        pointAt(game, 0.3, 0.3),
        pointAt(game, cols - 0.3, rows - 1.6),
      );
      const table = tableRect(game);
      const { data } = canvas
        .getContext('2d')!
        .getImageData(x - table.x, y - table.y, width, height);
      expect(data.filter((alpha, i) => i % 4 === 3 && alpha < 255)).to.have.length(0);
    });
  }

  it('leaves no trace of where pieces were', async () => {
    const game = await board('pieces="48"');
    await drag(pieceRect(game, 9), pointAt(game, 3, 3));
    await drag(pieceRect(game, 10), pointAt(game, 4, 3));
    drop(game, 0, 0.5, 0.5);
    game.act({ type: 'tidy' });
    game.undo();
    await press('0');
    await rest(game);
    const repaired = await screenshot(tableRect(game));
    // A change of look paints everything afresh.
    game.mystery = true;
    await rest(game);
    const fresh = await screenshot(tableRect(game));
    const differing = repaired.data.filter((value, i) => Math.abs(value - fresh.data[i]) > 48);
    expect(differing.length).to.be.below(60);
  });

  it('paints everything again once the canvases have lost their pixels', async () => {
    const made: HTMLCanvasElement[] = [];
    const create = document.createElement;
    const game = await board('size="20x12" strip');
    const picture = testCanvas(1200, 800);
    afterTest(() => (document.createElement = create));
    document.createElement = (tag: string) => {
      const element = create.call(document, tag);
      if (element instanceof HTMLCanvasElement) made.push(element);
      return element;
    };
    game.image = picture;
    await nextEvent(game, 'start');
    drop(game, 0, 3, 3);
    game.focus();
    await press('v');
    await rest(game);
    const before = await screenshot(tableRect(game));
    const table = find(game, '[part=board] > canvas') as HTMLCanvasElement;
    // The picture itself is kept where a reset cannot clear it.
    const lost = [table, ...made].filter(({ width }) => width !== picture.width);
    for (const canvas of lost) canvas.getContext('2d')!.clearRect(0, 0, 1e4, 1e4);
    table.dispatchEvent(new Event('contextrestored'));
    await rest(game);
    const after = await screenshot(tableRect(game));
    expect(
      before.data.filter((value, i) => Math.abs(value - after.data[i]) > 48).length,
    ).to.be.below(60);
  });

  for (const theme of ['light', 'classic']) {
    it(`has ${theme === 'light' ? 'a' : 'no'} grain in the table and seams at the end, in ${theme}`, async () => {
      const game = await board(`size="2x2" cut="blocks" screens="none" theme="${theme}"`);
      const roughness = async (x: number, y: number) => {
        await rest(game);
        const { data } = await screenshot(area({ x, y: y - 30 }, { x: x + 1, y: y + 30 }));
        // The picture's red is the same all the way down.
        const reds = [...data.filter((_, i) => i % 4 === 0)];
        return Math.max(...reds) - Math.min(...reds);
      };
      const { x, y } = centre(cellRect(game, 0));
      expect((await roughness(x, y)) > 3).to.equal(theme === 'light');
      for (const piece of range(4)) drop(game, piece, (piece % 2) + 0.5, (piece >> 1) + 0.5);
      await rest(game);
      const seam = pointAt(game, 0.5, 1);
      expect((await roughness(seam.x, seam.y)) > 6).to.equal(theme === 'light');
    });
  }

  it('is as sharp as the picture when zoomed in', async () => {
    const game = await board('size="60x40"');
    const stripes = Object.assign(document.createElement('canvas'), { width: 2400, height: 1600 });
    const context = stripes.getContext('2d')!;
    for (const x of range(800)) context.fillRect(x * 3, 0, 3, x % 2 && 1600);
    game.image = stripes;
    await new Promise((resolve) => game.addEventListener('start', resolve));
    drop(game, 0, 30, 20);
    game.focus();
    await press(...Array<string>(6).fill('+'));
    await rest(game);
    const { x, y, width } = pieceRect(game, 0);
    const { data } = await screenshot(
      area({ x: x + width * 0.1, y: y + width / 5 }, { x: x + width * 0.6, y: y + width / 5 + 1 }),
    );
    const greens = data.filter((_, i) => i % 4 === 1);
    expect(Math.max(...greens) - Math.min(...greens)).to.be.above(200);
  });

  it('moves pieces without a flight under reduced motion', async function () {
    if (!can.emulateMedia) this.skip();
    const game = await board();
    const flights = (piece: number) => {
      drop(game, piece, piece + 0.5, 2.5);
      cellRect(game, 0);
      return game.shadowRoot!.querySelectorAll('.drag-layer > canvas:not([class])').length;
    };
    await rest(game);
    expect(flights(0)).to.equal(1);
    await rest(game);
    await emulateMedia({ reducedMotion: 'reduce' });
    await frames();
    expect(flights(3)).to.equal(0);
  });
});

it('takes a new picture, size and look at once, after a win', async () => {
  const game = await board('size="2"');
  await game.solve();
  await frames();
  game.style.width = '500px';
  Object.assign(game, { ghost: true, src: testPicture(300, 400) });
  expect(game.state.phase).to.equal('loading');
  await nextEvent(game, 'start');
});
