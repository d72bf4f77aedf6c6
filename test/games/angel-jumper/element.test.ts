import { expect } from '@open-wc/testing';
import '../../../src/angel-jumper.js';
import {
  afterTest,
  can,
  captureWarnings,
  click,
  frames,
  keyDown,
  keyUp,
  mount,
  mouse,
  nextEvent,
  press,
  touch,
  until,
} from '../../support/index.js';
import { redefine } from '../../conformance/kit/stub.js';
import { autoplay, deal } from './games.js';
import { button, colorAt, inView } from './probes.js';
import { angelJumper } from '../../../src/games/angel-jumper/definition.js';
import { stageOf, watchStages } from '../../support/stages.js';

watchStages(angelJumper);

const jumper = (attributes = '', width = 320) =>
  mount(`<angel-jumper ${attributes}></angel-jumper>`, width);

/** A running game with no platforms, in which the floor bounces the angel for ever. */
async function playground(attributes = '', width = 320) {
  const game = await jumper(`speed="2" ${attributes}`, width);
  stageOf(game).play.game.world.platforms.length = 0;
  game.start();
  game.focus();
  await frames();
  return game;
}

async function ticks(game, count) {
  const end = game.state.tick + count;
  await until(() => game.state.tick >= end);
}

async function expectRestAt(game, x) {
  await until(
    () => Math.abs(game.state.angel.x - x) < 2 && !game.state.steer,
    () => `x = ${x}, not ${game.state.angel.x}`,
  );
  const { moves } = game.state;
  await ticks(game, 10);
  expect(game.state.moves).to.equal(moves);
}

describe('<angel-jumper> input', () => {
  it('steers while a key is held, and the latest key wins', async () => {
    const game = await playground();
    await keyDown('ArrowLeft');
    await until(() => game.state.angel.x === 0);
    await keyDown('KeyD');
    expect(game.state.steer).to.equal(5);
    await keyUp('KeyD');
    expect(game.state.steer).to.equal(-5);
    await keyUp('ArrowLeft');
    expect(game.state.steer).to.equal(0);
  });

  it('lets go of a key that was released during a pause', async () => {
    const game = await playground();
    await keyDown('ArrowRight');
    game.pause();
    await keyUp('ArrowRight');
    game.resume();
    await ticks(game, 1);
    expect(game.state.steer).to.equal(0);
  });

  it('steers on with a key that is held through a pause', async () => {
    const game = await playground();
    await keyDown('ArrowRight');
    await press('p');
    await until(() => game.state.phase === 'paused');
    await press('p');
    await ticks(game, 2);
    expect(game.state.steer).to.equal(5);
  });

  for (const device of ['mouse', 'keys']) {
    it(`stays put while a player who steers by ${device} reaches for Pause`, async () => {
      const game = await playground();
      await mouse.move(inView(game, 90, 400));
      await expectRestAt(game, 90 - 32.5);
      if (device === 'keys') await press('ArrowLeft');
      await until(() => !game.state.steer);
      const { x } = game.state.angel;
      for (let step = 1; step <= 4; step++) {
        await mouse.move(inView(game, 90 + step * 30, 400 - step * 95));
        await ticks(game, 2);
      }
      await click(button(game, 'Pause'));
      expect(game.state.angel.x).to.equal(x);
    });
  }

  it('follows one mouse move all the way, in a wide element, and rests there', async () => {
    const game = await playground('', 1000);
    await mouse.move(inView(game, 250, 300));
    await expectRestAt(game, 250 - 32.5);
    await mouse.move(inView(game, -80, 300));
    await expectRestAt(game, 0);
  });

  it("lets the page's own steer stand against a mouse at rest", async () => {
    const game = await playground();
    await mouse.move(inView(game, 100, 300));
    await expectRestAt(game, 100 - 32.5);
    game.act({ type: 'steer', to: 'right' });
    await until(() => game.state.angel.x === 255);
    expect(game.state.steer).to.equal(5);
  });

  it('follows a held finger, through the edge in wrap, until it lifts', async function () {
    if (!can.touch) this.skip();
    const game = await playground('mode="wrap"');
    await touch.start(inView(game, 220, 450));
    await expectRestAt(game, 220 - 32.5);
    await touch.move(inView(game, 312, 450));
    await until(() => game.state.angel.x < 100);
    await touch.end();
    await until(() => game.state.steer === 0);
  });

  describe('with two thumbs', () => {
    /** One thumb holds the left side, and then another the right. */
    async function bothDown() {
      const game = await playground('mode="wrap"');
      await touch.start(inView(game, 8, 450), 0);
      await until(() => game.state.steer === -5);
      await touch.start(inView(game, 312, 450), 1);
      await until(() => game.state.steer === 5);
      return game;
    }

    before(function () {
      if (!can.touch) this.skip();
    });

    for (const [lifted, steer] of [
      [1, -5],
      [0, 5],
    ]) {
      it(`follows the one that stays when the ${lifted ? 'later' : 'earlier'} lifts`, async () => {
        const game = await bothDown();
        await touch.end(lifted);
        await ticks(game, 5);
        expect(game.state.steer).to.equal(steer);
        await touch.end(1 - lifted);
        await until(() => game.state.steer === 0);
      });
    }

    it('keeps to the later while the earlier moves, and goes back to where that now is', async () => {
      const game = await bothDown();
      await touch.move(inView(game, 100, 450), 0);
      await ticks(game, 5);
      expect(game.state.steer).to.equal(5);
      await touch.end(1);
      await expectRestAt(game, 100 - 32.5);
    });

    it('stops when the system takes both away', async function () {
      if (!can.cancelTouch) this.skip();
      const game = await bothDown();
      await touch.cancel();
      await until(() => game.state.steer === 0);
    });

    it('goes back to a thumb once a key is let go', async () => {
      const game = await bothDown();
      await keyDown('ArrowLeft');
      await until(() => game.state.steer === -5);
      await keyUp('ArrowLeft');
      await until(() => game.state.steer === 5);
    });
  });

  it('steers as hard as a stick is pushed', async () => {
    const pad = { axes: [0, 0], buttons: [] };
    Object.defineProperty(navigator, 'getGamepads', { value: () => [pad], configurable: true });
    afterTest(() => delete navigator.getGamepads);
    const game = await playground();
    for (const [axis, steer] of [
      [-0.6, -3],
      [1, 5],
      [0.1, 0],
    ]) {
      pad.axes[0] = axis;
      await until(() => game.state.steer === steer);
    }
  });

  it('stops steering when a gamepad is unplugged with its stick pushed', async () => {
    const pads = [{ axes: [1, 0], buttons: [] }];
    const game = await playground();
    redefine(navigator, 'getGamepads', { value: () => pads });
    dispatchEvent(new Event('gamepadconnected'));
    await until(() => game.state.steer === 5);
    pads.pop();
    await until(() => game.state.steer === 0);
  });

  it('steers by tilt only once the player turns it on', async () => {
    const lean = (gamma) =>
      dispatchEvent(Object.assign(new Event('deviceorientation'), { beta: 0, gamma }));
    const game = await playground('hud="tilt"');
    lean(30);
    await ticks(game, 3);
    expect(game.state.steer).to.equal(0);
    const sensor = setInterval(() => lean(-7), 20);
    afterTest(() => clearInterval(sensor));
    await click(button(game, 'Tilt to steer'));
    await until(() => game.state.steer === -2);
    await click(button(game, 'Tilt to steer'));
    await until(() => game.state.steer === 0);
  });

  it("tilts by the sensor's upright, whatever angle an iPad gives its screen", async () => {
    const game = await playground('hud="tilt"');
    let lean = { beta: 0, gamma: -7 };
    redefine(window, 'screen', { value: { orientation: { angle: 90 } } });
    redefine(window, 'orientation', { value: 0 });
    const sensor = setInterval(() => {
      dispatchEvent(Object.assign(new Event('deviceorientation'), lean));
    }, 20);
    afterTest(() => clearInterval(sensor));
    await click(button(game, 'Tilt to steer'));
    await until(() => game.state.steer === -2);
    redefine(window, 'orientation', { value: -90 });
    lean = { beta: -10, gamma: 0 };
    await until(() => game.state.steer === 3);
  });

  it('says so where there is no tilt sensor', async () => {
    const game = await jumper('hud="tilt"');
    await click(button(game, 'Tilt to steer'));
    await until(() => game.shadowRoot.textContent.includes('Tilt is not available'));
    expect(button(game, 'Tilt to steer').getAttribute('aria-pressed')).to.equal('false');
  });

  it('waits for the first steer under autostart, which a passing mouse is not', async () => {
    const game = await jumper('autostart');
    await mouse.move(inView(game, 40, 300));
    await frames(5);
    expect(game.state.tick).to.equal(0);
    game.focus();
    await press('ArrowLeft');
    await until(() => game.state.tick > 0);
  });
});

describe('<angel-jumper> look', () => {
  it('has the plain sky and platforms in classic', async () => {
    const game = await jumper('theme="classic" seed="a"');
    const colors = [10, 100, 200, 310].flatMap((x) =>
      [50, 260, 480].map((y) => colorAt(game, x, y)),
    );
    expect(colors).to.deep.include([0xd0, 0xe7, 0xf9]);
    const { x, y } = game.state.platforms.find(({ kind, y }) => kind === 'normal' && y < 400);
    const [red, green, blue] = colorAt(game, x + 35, y + 17);
    expect([red > 240, green < 170, blue]).to.deep.equal([true, true, 0]);
  });

  it('darkens the sky with height', async () => {
    const game = await jumper('theme="light" screens="none"');
    const brightness = () => Math.min(...[20, 160, 300].map((x) => colorAt(game, x, 45)[2]));
    const byDay = brightness();
    game.restore(autoplay(deal(), 2500).save());
    await frames();
    expect(brightness()).to.be.below(byDay / 2);
  });

  it('writes the score in the sky, unless hud leaves it out', async () => {
    const game = await jumper('theme="dark" screens="none"');
    game.restore(autoplay(deal(), 300).save());
    stageOf(game).play.game.world.platforms.length = 0;
    const hasFigures = () =>
      Array.from({ length: 100 }, (_, x) => `${colorAt(game, 110 + x, 46)}`).filter(
        (color) => color === '255,255,255',
      ).length > 20;
    await until(hasFigures);
    game.hud = 'level';
    await until(() => !hasFigures());
  });

  it('has a picture on its start screen, except in classic', async () => {
    const game = await jumper();
    await until(() => game.shadowRoot.querySelector('.start header canvas')?.offsetHeight > 50);
    game.theme = 'classic';
    await until(() => !game.shadowRoot.querySelector('.start header canvas'));
  });

  it('marks the best height in the sky', async () => {
    const game = await jumper('theme="light" screens="none" goal="5" speed="4"');
    const won = autoplay(deal({ goal: 5, speed: 4 }), 1000);
    const { height } = won.world;
    const record = won.save();
    record.inputs = record.inputs.filter(([tick]) => tick < won.ticks - 1);
    record.inputs.push([won.ticks - 1, 'C']);
    game.restore(record);
    const solved = nextEvent(game, 'solved');
    game.resume();
    await solved;
    expect(game.state.best.height).to.equal(height);
    game.newGame();
    stageOf(game).play.game.world.platforms.length = 0;
    await frames();
    expect(colorAt(game, 317, 200 - height)).to.deep.equal([0xc8, 0x24, 0x5f]);
  });

  it("puts `sprite` in the angel's place, unstretched, and keeps the game", async () => {
    const game = await jumper('screens="none"');
    const { seed } = game.state;
    const square = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="#f0f"/></svg>`;
    game.sprite = `data:image/svg+xml,${encodeURIComponent(square)}`;
    const isSprite = (x, y) => `${colorAt(game, x, y)}` === '255,0,255';
    await until(() => isSprite(160, 470));
    const probes = [isSprite(130, 438), isSprite(190, 497), isSprite(160, 431), isSprite(124, 470)];
    expect(probes).to.deep.equal([true, true, false, false]);
    expect(game.state.seed).to.equal(seed);
  });

  it('reports a broken sprite, offers a retry, and plays on', async () => {
    captureWarnings();
    const game = await jumper('', 640);
    const failed = nextEvent(game, 'error');
    game.sprite = 'data:image/png;base64,AAAA';
    const { code, message } = (await failed).detail;
    expect([code, game.state.phase]).to.deep.equal(['image', 'ready']);
    expect(message).to.contain('sprite=');
    const failedAgain = nextEvent(game, 'error');
    await click(await until(() => button(game, 'Load the picture again')));
    await failedAgain;
  });
});

describe('<angel-jumper> modes', () => {
  it('lets the player combine them on the start screen', async () => {
    const game = await jumper();
    await click(game.shadowRoot.querySelector('.summary'));
    expect(game.shadowRoot.querySelector('.modes button').ariaLabel).to.equal('Adventure');
    for (const name of ['Storm', 'Wrap']) {
      button(game, name).scrollIntoView({ block: 'nearest', inline: 'center' });
      await click(button(game, name));
    }
    expect(game.save().options.mode).to.deep.equal(['adventure', 'storm', 'wrap']);
    expect(game.state.phase).to.equal('ready');
  });

  it('tells of each one as adventure brings it in', async () => {
    const game = await jumper('mode="adventure" seed="a" autostart autopilot speed="4"');
    await until(() =>
      game.shadowRoot.querySelector('[part~=notice]')?.textContent.includes('stars'),
    );
    expect(game.state.modes).to.include('powerups');
  });

  it('ends on a tidy result, with no tip left over it', async () => {
    const game = await jumper('mode="adventure" seed="a" autostart autopilot speed="4"');
    const notice = () => game.shadowRoot.querySelector('[part~=notice]');
    await until(notice);
    game.pilot = () => ({ type: 'steer', to: 'left' });
    await nextEvent(game, 'gameover');
    await game.updateComplete;
    expect(!!notice()).to.equal(false);
    expect(game.shadowRoot.textContent).to.include('You fell · With help');
  });
});
