/** A good guest: it can be moved and removed, rests when unseen, and keeps one pace. */
import { allKeys } from '../features/storage-kit.js';
import { fakeAudio } from '../support/audio.js';
import {
  browserName,
  arcades,
  boardOf,
  can,
  click,
  clock,
  eachGame,
  expect,
  frames,
  makeProgress,
  mount,
  mountNow,
  partOf,
  phaseIs,
  playKeys,
  playMove,
  position,
  puzzles,
  recordEvents,
  settled,
  stillness,
  until,
  verify,
  win,
  type Game,
} from './kit/index.js';
import { openFrame } from './kit/page.js';
import { redefine, spy } from './kit/stub.js';

declare function gc(options: object): Promise<void>;

/** From now on, tells what is left of all that was set up outside the game's own tree. */
function watchLeftovers(): () => string[] {
  const listeners: { target: EventTarget; args: any[] }[] = [];
  const timers = new Set<number>();
  const observers = new Set<object>();
  spy(EventTarget.prototype, 'addEventListener', (target = window, args) => {
    if (target === window || target === document || target instanceof MediaQueryList)
      listeners.push({ target, args });
  });
  spy(EventTarget.prototype, 'removeEventListener', (target = window, [type, listener]) => {
    const index = listeners.findIndex(
      (entry) => entry.target === target && entry.args[0] === type && entry.args[1] === listener,
    );
    if (index >= 0) listeners.splice(index, 1);
  });
  const { setTimeout } = window;
  redefine(window, 'setTimeout', {
    value(run: () => void, ms: number) {
      const id = setTimeout(() => {
        timers.delete(id);
        run();
      }, ms);
      // The test runner's own commands set timers too.
      if (new Error().stack!.includes('/dist/')) timers.add(id);
      return id;
    },
  });
  spy(window, 'setInterval', (_self, _args, id) => timers.add(id));
  for (const name of ['clearTimeout', 'clearInterval'])
    spy(window, name, (_, [id]) => timers.delete(id));
  for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    spy(prototype, 'observe', (observer) => observers.add(observer));
    spy(prototype, 'disconnect', (observer) => observers.delete(observer));
  }
  return () => [
    ...listeners
      .filter(({ args }) => !args[2]?.signal?.aborted)
      .map(({ args }) => `a ${args[0]} listener`),
    ...[...timers].map(() => 'a timer'),
    ...[...observers].map((observer) => `a ${observer.constructor.name}`),
    ...(clock.isIdle ? [] : ['a frame']),
  ];
}

/** Counts the notes that start from now on, and knows what is wired to the speakers. */
function watchSound() {
  const sound = { notes: 0, outputs: new Set<AudioNode>() };
  spy(AudioScheduledSourceNode.prototype, 'start', () => sound.notes++);
  spy(
    AudioNode.prototype,
    'connect',
    (node, [to]) => to instanceof AudioDestinationNode && sound.outputs.add(node),
  );
  spy(AudioNode.prototype, 'disconnect', (node) => sound.outputs.delete(node));
  return sound;
}

/** A picture or an observer that comes late may ask for one more frame, so this waits for a still stretch. */
async function expectNoWork(): Promise<void> {
  let asked = 0;
  for (let stretch = 0; stretch < 3; stretch++) {
    await until(() => clock.isIdle, 'the last frame');
    const { callbacks } = clock;
    await frames(12);
    asked = clock.callbacks - callbacks;
    if (!asked) break;
  }
  expect(asked, 'animation callbacks').to.equal(0);
}

eachGame('moved about', (subject) => {
  const barHeight = (game: Game) => partOf(game, 'hud')!.offsetHeight;

  it('keeps its game when moved, and when removed and put back', async () => {
    const game = await subject.open();
    await makeProgress(subject, game);
    const [home, deals] = [game.parentElement!, recordEvents(game, 'ready')];
    clock.hold();
    const before = position(game);
    home.appendChild(document.createElement('div')).append(game);
    await frames();
    expect(game.state.phase).to.equal('playing');
    game.remove();
    await frames();
    home.append(game);
    await frames();
    expect(position(game)).to.eql(before);
    expect(deals).to.eql([]);
    clock.release();
    game.resume();
    await playMove(subject, game);
  });

  it('keeps its game and its styles when an iframe adopts it', async () => {
    const game = await subject.open();
    await makeProgress(subject, game);
    game.pause();
    const [before, height] = [position(game), barHeight(game)];
    const page = await openFrame('');
    page.view.document.body.append(game);
    await stillness(game);
    expect(position(game)).to.eql(before);
    expect(barHeight(game)).to.equal(height);
    game.resume();
    await playMove(subject, game);
    expect(page.problems).to.eql([]);
  });

  it('leaves no listener, timer, observer, frame or sound once removed', async () => {
    // With no speaker, Firefox never starts a real audio clock.
    if (browserName === 'firefox') fakeAudio();
    const [leftovers, sound] = [watchLeftovers(), watchSound()];
    const game = await subject.begin('muted="false"');
    await playMove(subject, game);
    await until(() => sound.notes > 0, 'a sound');
    expect(leftovers()).not.to.eql([]);
    game.remove();
    await frames();
    expect(leftovers()).to.eql([]);
    expect(sound.outputs.size).to.equal(0);
  });

  it('can be collected once removed', async function () {
    if (!can.collectGarbage) this.skip();
    async function playAndDrop() {
      const game = await subject.open(`${subject.winnable} storage-key="${Math.random()}"`);
      await win(subject, game);
      game.remove();
      return new WeakRef(game);
    }
    const dropped = await playAndDrop();
    await until(async () => {
      await frames();
      await gc({ type: 'major', execution: 'async' });
      return !dropped.deref();
    }, 'the game to be collected');
  });

  it("makes no sound before the player's first gesture, or while muted", async () => {
    const sound = watchSound();
    const unheard = await subject.open(`${subject.winnable} muted="false"`);
    await win(subject, unheard);
    unheard.remove();
    await playMove(subject, await subject.begin());
    expect(sound.notes).to.equal(0);
  });
});

eachGame('out of sight', (subject) => {
  function hideTab(): () => void {
    const restores = [
      redefine(document, 'hidden', { value: true }),
      redefine(document, 'visibilityState', { value: 'hidden' }),
    ];
    document.dispatchEvent(new Event('visibilitychange'));
    return () => {
      for (const restore of restores) restore();
      document.dispatchEvent(new Event('visibilitychange'));
    };
  }

  function scrollAway(): () => void {
    mountNow('<div style="height: 4000px"></div>');
    scrollTo(0, 2000);
    return () => scrollTo(0, 0);
  }

  for (const [name, leave] of Object.entries({
    'in a hidden tab': hideTab,
    'scrolled away': scrollAway,
  })) {
    it(`pauses and does no work ${name}, and coming back costs the player nothing`, async () => {
      const game = await subject.begin();
      await makeProgress(subject, game);
      const comeBack = leave();
      await phaseIs(game, 'paused');
      await expectNoWork();
      const [before, { timeMs }] = [position(game), game.state];
      clock.hold();
      await clock.frame(60_000);
      comeBack();
      await frames(3);
      await clock.run(200);
      expect(position(game)).to.eql(before);
      expect(game.state.timeMs - timeMs).to.be.below(300);
    });
  }

  it('draws no frames while it waits to be started', async () => {
    await subject.open();
    await expectNoWork();
  });
});

eachGame(
  'at rest',
  (subject) => {
    it('draws no frames in the middle of a game', async () => {
      const keys = await allKeys();
      const game = await subject.begin();
      await playMove(subject, game);
      // The first move fetches the code that saves, and its coming takes a frame.
      const isNewSave = (key: string) => key.startsWith('["save"') && !keys.includes(key);
      await until(async () => (await allKeys()).some(isNewSave), 'a save');
      await expectNoWork();
      expect(game.state.phase).to.equal('playing');
    });
  },
  puzzles,
);

eachGame(
  'without the focus',
  (subject) => {
    it("pauses for a text field, but not for one of the page's buttons", async () => {
      const page = await mount(`<div><button>Up</button><input>${subject.markup()}</div>`, 480);
      const [button, field, game] = page.children as unknown as Game[];
      await settled(game);
      game.start();
      await stillness(game);
      await click(boardOf(game));
      await click(button);
      await frames(4);
      expect(game.state.phase).to.equal('playing');
      await click(field);
      await phaseIs(game, 'paused');
      await expectNoWork();
    });

    it('counts in before it plays on', async () => {
      const game = await subject.begin();
      await playKeys(subject, game);
      game.pause();
      const { tick } = game.state;
      clock.hold();
      game.resume();
      await clock.run(500, 20);
      expect(game.state.tick).to.equal(tick);
      await clock.run(3000, 20);
      expect(game.state.tick).to.be.above(tick);
    });
  },
  arcades,
);

eachGame('on any screen', (subject) => {
  /** A running puzzle's `state` counts whole seconds; its record is exact. */
  const timeOf = (game: Game): number => verify(game.save()).timeMs;

  it('keeps the same pace at 30, 60, 120 and 144 Hz', async () => {
    const game = await subject.open('style="width: 240px; height: 240px"');
    clock.hold();
    const times: number[] = [];
    for (const hertz of [30, 60, 120, 144]) {
      game.restart();
      game.start();
      // Past any lead-in, then for a time that is a whole number of frames and of ticks.
      await clock.run(1500, 20);
      await clock.frame(30);
      const before = timeOf(game);
      await clock.run(2000, hertz);
      times.push(timeOf(game) - before);
    }
    for (const time of times) expect(time, `${times}`).to.be.closeTo(2000, 2);
  });
});

eachGame(
  'after a stall',
  (subject) => {
    it('makes no burst of ticks', async () => {
      const game = await subject.begin();
      clock.hold();
      await clock.run(2000, 20);
      const { tick } = game.state;
      await clock.frame(10_000);
      await clock.frame();
      expect(game.state.tick - tick).to.be.at.most(2);
      await clock.run(500, 20);
      expect(game.state.tick).to.be.above(tick);
    });
  },
  arcades,
);
