import { expect } from '@open-wc/testing';
import '../../../src/angel-jumper.js';
import { layOutMarks } from '../../../src/games/angel-jumper/view/race-painter.js';
import { portOf } from '../../../src/host/port.js';
import { spy } from '../../conformance/kit/stub.js';
import { frames, mount, until } from '../../support/index.js';
import { deal } from './games.js';
import { colorAt, pixelsIn } from './probes.js';

const SQUARE = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#f00"/></svg>`;

const rival = (name: string, height?: number) => ({ name, height, score: 1, moves: 1, timeMs: 1 });

/** A game at rest under a plain black sky, with nothing in it but the angel. */
async function emptySky(children = '') {
  const game = await mount(`<angel-jumper screens="none" seed="a">${children}</angel-jumper>`, 320);
  game.style.setProperty('--playtags-sky', '#000');
  portOf(game).play.game.world.platforms.length = 0;
  await until(() => colorAt(game, 2, 2)[2] < 200);
  await frames(4);
  return game;
}

/** Its angel's corner is at `x` and `y` of the player's view, though its own has scrolled. */
function ghostAt(x: number, y: number) {
  const game = deal();
  Object.assign(game.world, { height: 700, angel: { x, y: y + 700, vy: 0 } });
  return { name: 'Ada', game };
}

/** Which of these boxes a race changes. It is taken away again. */
async function changes(game, race, boxes: number[][]) {
  const look = () => boxes.map((box) => pixelsIn(game, ...box).join());
  const before = look();
  const remove = portOf(game).add({ race });
  await frames(4);
  const changed = look().map((pixels, index) => pixels !== before[index]);
  remove();
  portOf(game).refresh();
  await until(() => `${look()}` === `${before}`, 'the race to go');
  return changed;
}

const TOP = [0, 2, 320, 20];
const BOTTOM = [0, 478, 120, 20];
const BODY = [20, 210, 45, 80];
const OVER_HEAD = [20, 180, 45, 12];

describe('<angel-jumper> in a race', () => {
  for (const [where, y, expected] of [
    ['at its true height, under its name', 200, [false, true, true, false]],
    ['as a pointer, when it is above the view', -300, [true, false, false, false]],
    ['as a pointer, when it is below the view', 600, [false, false, false, true]],
  ]) {
    it(`shows the ghost ${where}`, async () => {
      const race = { rivals: [], ghost: ghostAt(10, y) };
      expect(await changes(await emptySky(), race, [TOP, OVER_HEAD, BODY, BOTTOM])).to.eql(
        expected,
      );
    });
  }

  it('shows no ghost once its game has ended', async () => {
    const ghost = ghostAt(10, 200);
    ghost.game.phase = 'over';
    expect(await changes(await emptySky(), { rivals: [], ghost }, [[0, 0, 320, 500]])).to.eql([
      false,
    ]);
  });

  it("gives the ghost the author's hero, see-through", async () => {
    const src = `data:image/svg+xml,${encodeURIComponent(SQUARE)}`;
    const game = await emptySky(`<img slot="hero" src="${src}">`);
    await until(() => `${colorAt(game, 160, 470)}` === '255,0,0');
    const [skyRed, skyGreen] = colorAt(game, 40, 270);
    portOf(game).add({ race: { rivals: [], ghost: ghostAt(10, 200) } });
    await until(() => colorAt(game, 40, 270)[0] !== skyRed);
    const [red, green] = colorAt(game, 40, 270);
    expect(red).to.be.closeTo(0.45 * 255 + 0.55 * skyRed, 3);
    expect(green).to.be.closeTo(0.55 * skyGreen, 3);
  });

  it('marks where each rival fell, by name, with no ghost', async () => {
    const game = await emptySky();
    const written = [];
    spy(CanvasRenderingContext2D.prototype, 'fillText', (_context, [text]) => written.push(text));
    const rivals = [rival('<b>ليلى</b>', 100), rival('Far', 5000), rival('No climb')];
    const [line, name, below] = [
      [250, 98, 60, 4],
      [4, 82, 40, 12],
      [0, 110, 320, 380],
    ];
    expect(await changes(game, { rivals }, [line, name, below])).to.eql([true, true, false]);
    expect(written).to.eql(['<b>ليلى</b>']);
  });

  it('keeps the names of close marks apart, in the order of their heights', () => {
    const marks = layOutMarks([rival('b', 500), rival('a', 503), rival('c', 500), rival('d', 100)]);
    expect(marks.map(({ name, nameHeight }) => [name, nameHeight])).to.eql([
      ['a', 513.5],
      ['b', 496.5],
      ['c', 479.5],
      ['d', 110.5],
    ]);
  });
});
