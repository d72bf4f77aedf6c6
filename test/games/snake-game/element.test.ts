import { expect } from '@open-wc/testing';
import type { SnakeGame } from '../../../src/snake-game.js';
import '../../../src/snake-game.js';
import {
  afterTest,
  can,
  captureWarnings,
  click,
  emulateMedia,
  frames,
  mount,
  mountNow,
  nextEvent,
  press,
  recordEvents,
  screenshot,
  tap,
  touch,
  until,
} from '../../support/index.js';

import { snakeGame } from '../../../src/games/snake-game/definition.js';
import { partsOf, stageOf, viewOf, watchStages } from '../../support/stages.js';

watchStages(snakeGame);

const LANE = '........./........./..>.*..../........./.........';

const snake = (attributes: string, width = 480) =>
  mount<SnakeGame>(`<snake-game muted ${attributes}></snake-game>`, width);

/** A focused game that is too slow to end while a test steers it. */
async function crawling(attributes = '') {
  const game = await snake(`autostart speed="0.1" size="21" seed="a" ${attributes}`);
  game.focus();
  return game;
}

const steers = (game: SnakeGame) =>
  game
    .save()!
    .inputs.filter(([, code]) => code === 's')
    .map(([, , ...values]) => values.join());

const textOf = (game: SnakeGame, selector: string) =>
  [...game.shadowRoot!.querySelectorAll(selector)]
    .map((part) => part.textContent!.trim().replace(/\s+/g, ' '))
    .join(' | ');

const button = (game: SnakeGame, name: string) =>
  until(() =>
    [...game.shadowRoot!.querySelectorAll('button')].find(
      (part) => (part.ariaLabel ?? part.textContent!.trim()) === name,
    ),
  );

async function colorAt(game: SnakeGame, cell: number, across = 0.5) {
  const { data, width, height } = await screenshot(game.rectOf({ cell })!);
  const at = ((height >> 1) * width + Math.floor(width * across)) * 4;
  return [...data.slice(at, at + 3)];
}

describe('snake-game input', () => {
  it('steers by arrows and by W A S D, never backward, and without scrolling the page', async () => {
    const game = await crawling();
    mountNow('<div></div>').style.height = '3000px';
    await press('ArrowDown', 'ArrowUp', 'KeyA', 'ArrowRight', 'KeyW');
    expect(steers(game)).to.eql(['down', 'left', 'up']);
    expect(scrollY).to.equal(0);
  });

  it('gives the arrows to player 1 and W A S D to player 2 in a duel', async () => {
    const game = await crawling('mode="duel"');
    await press('ArrowUp', 'KeyS');
    expect(steers(game)).to.eql(['up', 'down,1']);
  });

  it('turns toward the side of the snake that is clicked', async () => {
    const game = await crawling();
    await click(game.rectOf({ cell: 21 * 2 + 18 })!);
    await click(game.rectOf({ cell: 21 * 18 + 2 })!);
    expect(steers(game)).to.eql(['up', 'left']);
  });

  it('follows one thumb through several turns without lifting', async function () {
    if (!can.touch) this.skip();
    const game = await crawling();
    const { x, y } = game.rectOf({ cell: 21 * 15 + 10 })!;
    await touch.start({ x, y });
    await touch.move({ x: x + 4, y: y - 50 });
    await touch.move({ x: x - 50, y: y - 54 });
    await touch.move({ x: x - 48, y });
    await touch.end();
    expect(steers(game)).to.eql(['up', 'left', 'down']);
  });

  it('gives each player half of the board to touch in a duel', async function () {
    if (!can.touch) this.skip();
    const game = await crawling('mode="duel"');
    await tap(game.rectOf({ cell: 21 * 19 + 2 })!);
    await tap(game.rectOf({ cell: 21 + 18 })!);
    expect(steers(game)).to.eql(['down,1', 'up']);
  });

  it('takes one gamepad for each player, by stick or D-pad', async () => {
    const pads = [0, 1].map(() => ({ axes: [0, 0], buttons: [] as { pressed: boolean }[] }));
    Object.defineProperty(navigator, 'getGamepads', { configurable: true, value: () => pads });
    afterTest(() => Reflect.deleteProperty(navigator, 'getGamepads'));
    const game = await crawling('mode="duel"');
    pads[0].axes = [0.3, -0.9];
    pads[1].buttons[13] = { pressed: true };
    await until(() => steers(game).length === 2);
    pads[1].buttons[15] = { pressed: true };
    await until(() => steers(game).length === 3);
    expect(steers(game)).to.eql(['up', 'down,1', 'right,1']);
  });
});

describe('snake-game screens', () => {
  it('says how the game ended, and plays again on Enter', async () => {
    const game = await snake(`map="${LANE}" speed="10" seed="a"`);
    const ends = recordEvents(game, 'gameover');
    await click(await button(game, 'Play'));
    await press('ArrowRight');
    await until(() => textOf(game, '.result').includes('You hit the fence.'));
    expect(ends[0].detail).to.include({ reason: 'wall', score: 10 });
    await press('Enter', 'ArrowRight');
    await until(() => ends.length === 2);
  });

  it('names the winner of a duel', async () => {
    const game = await snake('mode="duel" map="..>../...../.<.../...../....." speed="10"');
    game.start();
    game.act({ type: 'steer', to: 'up' });
    await nextEvent(game, 'solved');
    await until(() => textOf(game, '[part=title]') === 'Player 2 wins!');
    expect(game.state.winner).to.equal(1);
  });

  it('offers modes that combine, and only one second snake', async () => {
    const game = await snake('');
    await click(game.shadowRoot!.querySelector('.summary')!);
    for (const name of ['Duel', 'Wrap', 'Rival']) {
      const card = await button(game, name);
      card.scrollIntoView({ block: 'nearest', inline: 'center' });
      await click(card);
    }
    expect(game.state.mode).to.eql(['rival', 'wrap']);
    game.mode = 'zen';
    await until(() => !textOf(game, '.modes, .summary'));
  });

  it('shows score, level and the controls, unless hud leaves them out', async () => {
    const game = await snake('autostart');
    expect(textOf(game, 'dt')).to.equal('Score | Level');
    expect(textOf(game, '[part=controls]')).to.include('Arrows');
    game.setAttribute('hud', 'length');
    await until(() => textOf(game, 'dt, dd, [part=controls]') === 'Length | 3');
  });

  it('refuses a bad map by line and column, and plays on', async () => {
    const warnings = captureWarnings();
    const game = await snake('size="30"');
    const error = nextEvent(game, 'error');
    game.map = '*#.../##.../..>../...../.....';
    expect((await error).detail.message).to.include('line 1, column 1: the rat cannot be reached');
    expect([warnings.length, game.state.cols]).to.eql([1, 30]);
  });

  it('lets the built-in pilot fill a board', async () => {
    const game = await snake('size="6" speed="10" autopilot');
    game.start();
    expect((await nextEvent(game, 'solved')).detail).to.include({ score: 330, assisted: true });
  });
});

describe('snake-game for every player', () => {
  it('speaks where the rat is', async () => {
    const game = await snake('map="......*/......./..>..../......./......." speed="0.1"');
    game.start();
    await until(() => textOf(game, '[aria-live]').includes('Rat: 4 right, 2 up.'));
  });

  it('draws plain black squares on white in the classic theme', async () => {
    const game = await snake(`map="${LANE}" theme="classic" screens="none"`);
    for (const cell of [18, 19, 20, 22]) expect(await colorAt(game, cell)).to.eql([0, 0, 0]);
    expect(await colorAt(game, 21)).to.eql([255, 255, 255]);
    expect(await colorAt(game, 19, 0.02)).to.eql([255, 255, 255]);
  });

  it("follows the page's accent and surface as they change", async () => {
    const game = await snake(`map="${LANE}" screens="none"`);
    game.style.setProperty('--playtags-accent', '#c00');
    game.style.setProperty('--playtags-surface', '#fed');
    await frames(6);
    expect(await colorAt(game, 20, 0.2)).to.eql([204, 0, 0]);
    expect(await colorAt(game, 1)).to.eql([255, 238, 221]);
  });

  it('glides between ticks', async () => {
    const game = await snake('size="9" mode="wrap" speed="0.1" screens="none"');
    const [, canvas] = game.shadowRoot!.querySelectorAll('canvas');
    const pictures = new Map<number, Set<string>>();
    game.start();
    await until(() => {
      const { tick } = game.state;
      pictures.set(tick, (pictures.get(tick) ?? new Set<string>()).add(canvas.toDataURL()));
      return pictures.get(tick)!.size > 3;
    });
  });

  for (const attributes of [
    'size="12" mode="wrap portals bonus rival"',
    'size="90" mode="feast zen"',
    'size="10" theme="classic"',
  ]) {
    it(`leaves nothing behind as it draws only what moves, with ${attributes}`, async () => {
      const game = await snake(
        `${attributes} seed="a" speed="10" screens="none" autopilot autostart`,
      );
      await until(() => game.state.snake.length > 15 || game.state.phase !== 'playing');
      game.pause();
      const [, canvas] = game.shadowRoot!.querySelectorAll('canvas');
      const pixels = () =>
        canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data;
      await until(() => !viewOf(game).draw(performance.now(), stageOf(game).play.game));
      const patched = pixels();
      for (const part of partsOf(game)) part.restyled?.();
      viewOf(game).draw(performance.now(), stageOf(game).play.game);
      const fresh = pixels();
      const differing = fresh.filter((byte, i) => i % 4 === 3 && Math.abs(byte - patched[i]) > 90);
      expect(game.state.snake.length).to.be.above(12);
      expect(differing.length).to.equal(0);
    });
  }

  it('draws no sparks under reduced motion', async function () {
    if (!can.emulateMedia) this.skip();
    const { arc } = CanvasRenderingContext2D.prototype;
    afterTest(() => (CanvasRenderingContext2D.prototype.arc = arc));
    const sparksOfAMeal = async () => {
      let sparks = 0;
      CanvasRenderingContext2D.prototype.arc = () => void sparks++;
      const game = await snake(`map="${LANE}" goal="10" speed="10"`);
      game.start();
      await nextEvent(game, 'solved');
      game.remove();
      return sparks;
    };
    expect(await sparksOfAMeal()).to.be.above(0);
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await sparksOfAMeal()).to.equal(0);
  });
});
