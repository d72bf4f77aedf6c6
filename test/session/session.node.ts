import assert from 'node:assert/strict';
import { beforeEach, describe, it, mock } from 'node:test';
import fc from 'fast-check';
import { Dealer } from '../../src/session/dealer.js';
import { Replay } from '../../src/session/replay.js';
import { RuleOptions } from '../../src/session/rule-options.js';
import { Session } from '../../src/session/session.js';
import { flipsFor, lightsEngine } from '../host/lights-rules.js';

let time = 0;
mock.method(performance, 'now', () => time);
beforeEach(() => void (time = 0));

const LOADING = { status: 'loading', serial: 1 };
const LOADED = { status: 'ready', serial: 1 };

/** A session with its dealer, and a list of all that it tells. */
function create({ rules = {}, autostart = false, picture = undefined, sources = [] } = {}) {
  const told = [];
  const note = (_, type) => (detail) => told.push(type === 'reached' ? detail : type);
  const listeners = [new Proxy({}, { get: note })];
  const session = new Session(lightsEngine, () => listeners);
  const options = new RuleOptions(lightsEngine.rules);
  const table = { sources: () => sources, fit: (same) => same, setup: () => ({}) };
  const dealer = new Dealer(session, options, table);
  let settings = { rules, picture, autostart, seed: 'a' };
  const configure = (changes) => {
    settings = { ...settings, ...changes };
    options.read({ ...settings.rules, seed: settings.seed });
    dealer.configure(settings);
  };
  configure();
  const milestones = () => told.filter((type) => /^(ready|start|pause|resume)$/.test(type));
  const win = () => flipsFor(session.live.world).forEach((flip) => session.act(flip));
  const run = (command) => (command in dealer ? dealer : session)[command]();
  return { session, dealer, listeners, told, configure, milestones, win, run };
}

/** A source that answers each request when the test says so. */
function slowSource(waitsFor, more = {}) {
  const asked = [];
  const open = (request) => new Promise((answer) => asked.push({ ...request, answer }));
  return { waitsFor, open, asked, ...more };
}

/** A game that is under way, and that no fresh deal could be taken for. */
function begun(seed) {
  const { session, configure } = create({ autostart: true });
  configure({ seed });
  session.act({ type: 'flip', cell: 0 });
  return session.live;
}

const answered = () => new Promise(setImmediate);

describe('phases', () => {
  it('run from ready through playing and paused to solved, and on to a new game', () => {
    const { session, milestones, win, run } = create();
    const phases = [session.phase];
    for (const command of ['start', 'pause', 'resume', 'win', 'start']) {
      if (command === 'win') win();
      else run(command);
      phases.push(session.phase);
    }
    assert.deepEqual(phases, ['ready', 'playing', 'paused', 'playing', 'solved', 'playing']);
    assert.deepEqual(milestones(), ['ready', 'start', 'pause', 'resume', 'ready', 'start']);
  });

  it('let moves through only in play', () => {
    const { session } = create();
    const flip = () => session.act({ type: 'flip', cell: 0 });
    assert.equal(flip(), false);
    session.start();
    assert.equal(flip(), true);
    session.pause();
    assert.equal(flip(), false);
  });

  for (const [commands, phase] of [
    [[], 'ready'],
    [['start'], 'playing'],
    [['start', 'pause'], 'ready'],
  ]) {
    it(`lead to ${phase} after [${commands}] while loading`, async () => {
      const { session, configure } = create({ picture: LOADING });
      const loaded = session.loaded();
      for (const command of commands) session[command]();
      assert.equal(session.phase, 'loading');
      configure({ picture: LOADED });
      await loaded;
      assert.equal(session.phase, phase);
    });
  }

  it('deal again for another rule or picture, and not for the same', () => {
    const { session, configure, milestones } = create();
    configure({ rules: { size: 3 } });
    assert.equal(milestones().length, 1);
    configure({ rules: { size: 4 } });
    configure({ picture: LOADED });
    assert.equal(milestones().length, 3);
    configure({ picture: { status: 'error', serial: 2 } });
    assert.deepEqual([session.phase, session.live], ['error', undefined]);
  });
});

describe('the dealer', () => {
  it('names what the empty board waits for', () => {
    const { dealer, configure } = create({ picture: LOADING, sources: [slowSource('save')] });
    const waits = [dealer.waitingFor];
    for (const lacks of ['sight', 'parts', undefined]) {
      configure({ picture: LOADED, lacks });
      waits.push(dealer.waitingFor);
    }
    assert.deepEqual(waits, ['picture', 'sight', 'parts', 'save']);
  });

  it("asks one source at a time, a wrapper's last, and deals if none has a game", async () => {
    const [saves, contest] = [slowSource('save'), slowSource('round')];
    const { session, dealer, configure } = create({ sources: [saves] });
    dealer.handTo(contest);
    configure();
    assert.deepEqual([dealer.waitingFor, contest.asked.length], ['save', 0]);
    saves.asked.at(-1).answer({ choices: { size: 4 } });
    await answered();
    assert.equal(dealer.waitingFor, 'round');
    contest.asked[0].answer();
    await answered();
    assert.deepEqual([dealer.waitingFor, session.live.world.lit.length], [undefined, 16]);
  });

  it('aborts a source for new settings, and drops its late answer', async () => {
    const saves = slowSource('save');
    const { session, configure } = create({ sources: [saves] });
    configure();
    assert.equal(saves.asked.length, 1);
    configure({ rules: { size: 4 } });
    assert.deepEqual(
      saves.asked.map(({ signal }) => signal.aborted),
      [true, false],
    );
    saves.asked[0].answer({ game: begun('outdated') });
    await answered();
    assert.equal(session.phase, 'loading');
    saves.asked[1].answer({ game: begun('current') });
    await answered();
    assert.deepEqual([session.phase, session.live.seed], ['paused', 'current']);
  });

  it('lets the game play on while code is fetched, unless the settings call for another', () => {
    const { session, dealer, configure } = create();
    const { live } = session;
    configure({ lacks: 'parts' });
    assert.equal(session.live, live);
    configure({ rules: { size: 4 } });
    dealer.start();
    assert.equal(dealer.waitingFor, 'parts');
    configure({ lacks: undefined });
    assert.equal(session.playing.world.lit.length, 16);
  });

  it('lets nothing here replace a shared game, which takes the moves and earns nothing', () => {
    const [game, proposed] = [begun('shared'), []];
    const act = (action) => proposed.push(action) > 0;
    const { session, dealer, configure, run } = create();
    dealer.handTo({ waitsFor: 'room', isShared: true, open: () => ({ game }), act });
    configure();
    ['newGame', 'restart'].forEach(run);
    dealer.restore(begun('brought'));
    assert.equal(session.playing, game);
    assert.equal(session.act({ type: 'flip', cell: 1 }), true);
    assert.deepEqual([proposed.length, game.moves], [1, 1]);
    for (const flip of flipsFor(game.world)) game.act(flip);
    assert.deepEqual([session.phase, session.isEarned], ['solved', false]);
  });
});

describe('the clock', () => {
  it('counts play alone: no start screen, pause or hold', () => {
    const { session } = create();
    const steps = [
      () => session.start(),
      () => session.pause(),
      () => session.resume(),
      () => session.hold('unseen', true),
      () => session.hold('unseen', false),
      () => {},
    ];
    for (const step of steps) {
      time += 1000;
      session.syncClock();
      step();
    }
    assert.equal(session.live.timeMs, 3000);
  });

  it('ends the game at its limit, before a move that comes too late', () => {
    const { session, told } = create({ rules: { timeLimit: 2 }, autostart: true });
    time = 2500;
    assert.equal(session.act({ type: 'flip', cell: 0 }), false);
    assert.deepEqual([session.phase, session.live.timeMs], ['over', 2000]);
    assert.deepEqual(told.slice(-3), ['ended', 'decided', 'attempted']);
  });
});

describe('the order of events', () => {
  it('shows a deal and writes it down before the page hears of it', () => {
    assert.deepEqual(create().told, [
      ...['configured', 'dealing', 'shown', 'activityChanged', 'phaseChanged', 'checkpoint'],
      ...['ready', 'checkpoint'],
    ]);
  });

  it('ends a game and writes it down before the page hears of the last move', () => {
    const { told, win } = create({ autostart: true });
    win();
    assert.deepEqual(told.slice(told.lastIndexOf('changed')), [
      ...['changed', 'activityChanged', 'phaseChanged', 'checkpoint', 'ended'],
      ...['stepped', 'decided', 'attempted'],
    ]);
  });

  it('tells of the won game though a listener has dealt another', () => {
    const { session, dealer, listeners, win } = create({ autostart: true });
    const decided = [];
    listeners.push({
      stepped: (_, { phase }) => phase === 'solved' && dealer.newGame(),
      decided: (game) => decided.push(game.phase, game === session.live),
    });
    win();
    assert.deepEqual(decided, ['solved', false]);
  });

  it('tells the page nothing of a replay', async () => {
    const { session, told, win } = create({ autostart: true });
    win();
    told.length = 0;
    const finished = session.watch(new Replay(session.engine, session.live.save()));
    for (let frame = 0; session.replay.isPlaying; frame++) session.advanceReplay(frame * 100);
    assert.equal(await finished, true);
    assert.ok(told.includes('changed'));
    assert.deepEqual(
      told.filter((type) => /ended|stepped|decided|start/.test(type)),
      [],
    );
  });

  it('decides each game once, whatever the page calls and whenever', () => {
    const command = fc.constantFrom(
      'start',
      'pause',
      'resume',
      'restart',
      'newGame',
      'flip',
      'wait',
    );
    const script = fc.array(command, { maxLength: 60, size: 'max' });
    let results = 0;
    const check = (commands, callbacks) => {
      const {
        session,
        listeners,
        run: call,
      } = create({ rules: { size: 2, timeLimit: 5 }, autostart: true });
      const run = (name) => {
        if (name === 'wait') time += 2000;
        else if (name === 'flip') session.act(flipsFor(session.live.world)[0]);
        else if (name) call(name);
      };
      const [games, decided, left] = [new Set(), [], [...callbacks]];
      const callBack = () => run(left.pop());
      listeners.push({
        shown: (game) => games.add(game),
        decided: (game) => decided.push(game),
      });
      listeners.push({ reached: callBack, stepped: callBack, decided: callBack });
      games.add(session.live);
      commands.forEach(run);
      for (const game of games)
        assert.equal(decided.filter((other) => other === game).length, +(game.phase !== 'playing'));
      results += decided.length;
    };
    fc.assert(fc.property(script, script, check), { seed: 11, numRuns: 300 });
    assert.ok(results > 20, `only ${results} games ended`);
  });
});
