import {
  arcades,
  autoplay,
  begin,
  boardOf,
  can,
  click,
  clickPrimary,
  clock,
  eachGame,
  expect,
  frames,
  makeProgress,
  mount,
  mountNow,
  nextEvent,
  partOf,
  phaseIs,
  playKeys,
  playThrough,
  position,
  press,
  puzzles,
  recordEvents,
  stillness,
  until,
  verify,
  win,
  type Game,
} from './kit/index.js';

const PHASE_EVENTS = ['ready', 'start', 'pause', 'resume'];
const types = (events: Event[]) => events.map(({ type }) => type);

eachGame('phases', (subject) => {
  const { tag, isPuzzle, open } = subject;

  it('is a complete game with no attributes', async () => {
    const game = await mount<Game>(`<${tag}></${tag}>`);
    expect(game.state).to.include({
      game: tag,
      phase: 'ready',
      moves: 0,
      score: 0,
      timeMs: 0,
      best: null,
    });
    expect(game.state.seed).to.be.a('string').and.not.empty;
    expect(getComputedStyle(game).display).to.equal('block');
    expect(game.offsetWidth).to.equal(game.parentElement!.offsetWidth);
    expect(game.offsetHeight).to.be.within(200, innerHeight);
    const started = nextEvent(game, 'start');
    await clickPrimary(game);
    await started;
  });

  it('obeys a CSS width and height', async () => {
    const game = await open('style="width: 400px; height: 333px"');
    expect(partOf(game, 'frame')!.getBoundingClientRect()).to.include({ width: 400, height: 333 });
  });

  it('fires one event for each change of phase, and none of them bubbles', async () => {
    const game = mountNow<Game>(subject.markup());
    const events = recordEvents(game, ...PHASE_EVENTS);
    const bubbled = recordEvents(document, ...PHASE_EVENTS, 'statechange', 'move', 'score');
    await phaseIs(game, 'ready');
    const steps = { start: 'playing', pause: 'paused', resume: 'playing', restart: 'ready' };
    for (const [method, phase] of Object.entries(steps)) {
      game[method]();
      if (method !== 'restart') game[method]();
      expect(game.state.phase).to.equal(phase);
      expect(game.matches(`:state(${phase})`), `:state(${phase})`).to.equal(true);
    }
    expect(types(events)).to.eql(['ready', 'start', 'pause', 'resume', 'ready']);
    for (const { detail } of events) expect(detail).to.eql({ game: tag, seed: 'a' });
    await makeProgress(subject, game);
    expect(bubbled).to.eql([]);
  });

  it('takes a move only during play, and only a legal one', async () => {
    const game = await open();
    const { action } = subject.next(game);
    expect(game.act(action)).to.equal(false);
    game.start();
    for (const junk of [
      undefined,
      null,
      'up',
      [],
      {},
      { type: 'nothing' },
      { type: action.type },
    ]) {
      expect(game.act(junk), JSON.stringify(junk)).to.equal(false);
    }
    game.pause();
    expect(game.act(action)).to.equal(false);
    game.resume();
    expect(game.act(action)).to.equal(true);
    expect(game.state.moves).to.equal(1);
  });

  it('restarts the same deal, and deals afresh only without a seed', async () => {
    const game = await open();
    const dealt = position(game);
    for (const method of ['restart', 'newGame', 'reset']) {
      await makeProgress(subject, game);
      expect(position(game)).not.to.eql(dealt);
      game[method]();
      expect(position(game), method).to.eql(dealt);
    }
    game.seed = null;
    const { seed } = game.state;
    game.restart();
    expect(game.state.seed).to.equal(seed);
    game.newGame();
    expect(game.state.seed).not.to.equal(seed);
  });

  it('plays at once under autostart, without taking the focus', async () => {
    const game = await open('autostart');
    expect(game.state.phase).to.equal('playing');
    expect(document.activeElement).to.equal(document.body);
    game.newGame();
    expect(game.state.phase).to.equal('playing');
  });

  it('takes the keys under autofocus', async () => {
    const game = await open('autofocus');
    await until(() => document.activeElement === game);
    await press('Enter');
    await phaseIs(game, 'playing');
    await stillness(game);
    await playKeys(subject, game);
  });

  it('has a state that is plain, stable and safe to write to', async () => {
    const game = await open();
    const { state } = game;
    const copy = JSON.parse(JSON.stringify(state));
    expect(copy).to.eql(state);
    await frames();
    expect(game.state).to.equal(state);
    for (const [name, value] of Object.entries(state)) {
      Reflect.set(Array.isArray(value) ? value : state, Array.isArray(value) ? 0 : name, 'spoilt');
    }
    game.start();
    game.pause();
    expect({ ...game.state, timeMs: 0 }).to.eql({ ...copy, phase: 'paused' });
  });

  it('fires statechange at most once a frame', async () => {
    const game = await open();
    clock.hold();
    await clock.frame();
    const events = recordEvents(game, 'statechange');
    game.start();
    game.act(subject.next(game).action);
    game.pause();
    await clock.frame();
    expect(events).to.have.length(1);
  });

  it('leaves pauses out of its time', async () => {
    const game = await open();
    clock.hold();
    game.start();
    await clock.run(2000, 20);
    game.pause();
    const { timeMs } = game.state;
    await clock.run(5000, 10);
    game.resume();
    game.pause();
    expect(timeMs).to.be.within(1000, 2200);
    expect(game.state.timeMs).to.be.closeTo(timeMs, 1);
  });

  it('fires solved once, with a record that verifies', async () => {
    const host = await mount('<div></div>', 480);
    host.attachShadow({ mode: 'open' }).innerHTML = subject.markup(subject.winnable);
    const game = host.shadowRoot!.firstElementChild as Game;
    const events = recordEvents(document, 'solved', 'gameover');
    await phaseIs(game, 'ready');
    await win(subject, game);
    await frames();
    expect(types(events)).to.eql(['solved']);
    const { record, ...result } = events[0].detail;
    const { score, moves, timeMs } = game.state;
    expect(result).to.eql({
      game: tag,
      seed: 'a',
      score,
      moves,
      timeMs,
      hints: 0,
      assisted: false,
      stars: 3,
      answers: [],
      grade: 100,
    });
    expect(score).to.be.above(0);
    expect(record).to.eql(game.save());
    expect(verify(record)).to.deep.include({ ok: true, phase: 'solved', ...result });
    expect(game.state.best).to.include({ score });
  });

  it('fires gameover when the time is up', async () => {
    const game = await open('time-limit="0.3s"');
    const over = nextEvent(document, 'gameover');
    game.start();
    const { detail } = await over;
    expect(detail).to.include({ game: tag, reason: 'time', timeMs: 300 });
    expect(verify(detail.record)).to.include({ ok: true, phase: 'over', reason: 'time' });
    expect(game.state.phase).to.equal('over');
  });

  for (const device of ['mouse', 'touch'] as const) {
    it(`is played to its end by ${device}, and then again`, async function () {
      if (device === 'touch' && !can.touch) this.skip();
      const game = await open(subject.brief);
      const events = recordEvents(document, 'solved', 'gameover', 'start');
      await playThrough(subject, game, device);
      expect(types(events)).to.eql([isPuzzle ? 'solved' : 'gameover']);
      expect(verify(events[0].detail.record)).to.include({ ok: true, phase: game.state.phase });
      expect(game.state.moves).to.be.above(0);
      await until(() => partOf(game, 'result'));
      const again = nextEvent(game, 'start');
      await clickPrimary(game);
      await again;
    });
  }

  it("shows the author's content on each screen", async () => {
    const slots = ['start', 'solved', 'gameover'];
    const game = await open(subject.winnable);
    game.innerHTML = slots.map((slot) => `<p slot="${slot}">${slot}</p>`).join('');
    const shows = (...names: string[]) =>
      until(
        () =>
          `${[...game.children].filter((child) => child.getClientRects().length).map(({ slot }) => slot)}` ===
          `${names}`,
        `only ${names}`,
      );
    await shows('start');
    game.start();
    await shows();
    await win(subject, game);
    await shows('solved');
    game.timeLimit = 0.05;
    game.start();
    await shows('gameover');
  });

  it('draws no screen and no bar where the page has its own', async () => {
    const game = await open(`${subject.winnable} screens="none" hud="none"`);
    const expectBare = async () => {
      await stillness(game);
      expect([partOf(game, 'screen'), partOf(game, 'hud')]).to.eql([null, null]);
    };
    await expectBare();
    const started = nextEvent(game, 'start');
    await click(boardOf(game));
    await started;
    game.restart();
    game.start();
    game.pause();
    await expectBare();
    await win(subject, game);
    await expectBare();
  });

  it('shows just the readouts and buttons that hud names', async () => {
    const game = await open('hud="timer, Mute"');
    const bar = partOf(game, 'hud')!;
    expect(bar.querySelectorAll('[part~=readout]')).to.have.length(1);
    expect(
      [...bar.querySelectorAll('button')].map((button) => button.getAttribute('aria-label')),
    ).to.eql(['Mute']);
    await click(bar.querySelector('button')!);
    expect(game.muted).to.equal(false);
  });
});

eachGame(
  'as a puzzle',
  (subject) => {
    it('fires move, and counts an undo and a redo as moves', async () => {
      const game = await subject.begin();
      const events = recordEvents(game, 'move');
      const board = () => ({ ...position(game), moves: 0 });
      const [before, { action }] = [board(), subject.next(game)];
      game.act(action);
      const after = board();
      expect(events[0].detail.action).to.eql(action);
      expect(events[0].detail.progress).to.be.within(0, 1);
      game.undo();
      expect(board()).to.eql(before);
      game.redo();
      expect(board()).to.eql(after);
      expect(events.map(({ detail }) => detail.moves)).to.eql([1, 2, 3]);
    });

    it('hints without moving, up to the limit', async () => {
      const game = await subject.begin('hints="1"');
      const action = await game.hint();
      expect(game.state).to.include({ moves: 0, hints: 1 });
      expect(game.act(action)).to.equal(true);
      expect(await game.hint()).to.equal(undefined);
      game.hints = 0;
      expect(await game.solve()).to.equal(false);
    });

    it('solves itself as an assisted game, unless a new deal cuts it short', async () => {
      const game = await subject.open(subject.winnable);
      const events = recordEvents(game, 'solved');
      const cutShort = game.solve();
      await nextEvent(game, 'move');
      game.newGame();
      expect(await cutShort).to.equal(false);
      expect(await game.solve()).to.equal(true);
      expect(events.map(({ detail }) => detail.assisted)).to.eql([true]);
      expect(game.state.best).to.equal(null);
    });

    it('ends when the moves run out, but a win on the last one stands', async () => {
      const game = await subject.open(subject.winnable);
      await win(subject, game);
      const needed = game.state.moves;
      game.moveLimit = needed;
      await win(subject, game);
      game.moveLimit = needed - 1;
      const over = nextEvent(game, 'gameover');
      await autoplay(subject, game);
      expect((await over).detail).to.include({ reason: 'moves', moves: needed - 1 });
    });

    it('hides its board while paused', async () => {
      const game = await subject.begin('screens="none"');
      const seen = () =>
        [...boardOf(game).querySelectorAll('canvas, div')].some((part) =>
          part.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
        );
      expect(seen()).to.equal(true);
      game.pause();
      await until(() => !seen());
    });
  },
  puzzles,
);

eachGame(
  'as an arcade game',
  (subject) => {
    it('waits for the first steer under autostart', async () => {
      const game = await subject.open('autostart');
      clock.hold();
      await clock.run(1000, 20);
      expect(game.state.tick).to.equal(0);
      game.act(subject.next(game).action);
      await clock.run(2000, 20);
      expect(game.state.tick).to.be.above(0);
    });

    it('fires score as the score changes', async () => {
      const game = await subject.open(subject.winnable);
      const events = recordEvents(game, 'score');
      await win(subject, game);
      expect(events.at(-1)!.detail).to.eql({ score: game.state.score, level: game.state.level });
    });

    it("counts a pilot's win as assisted", async () => {
      for (const takeOver of [
        (game: Game) => (game.autopilot = true),
        (game: Game) => (game.pilot = subject.bot()),
      ]) {
        const game = await subject.open(`${subject.winnable} speed="10"`);
        const solved = nextEvent(game, 'solved');
        takeOver(game);
        await begin(game);
        expect((await solved).detail.assisted).to.equal(true);
        expect(game.state.best).to.equal(null);
        game.remove();
      }
    });
  },
  arcades,
);
