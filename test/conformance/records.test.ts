import {
  autoplay,
  captureWarnings,
  clock,
  eachGame,
  expect,
  frames,
  makeProgress,
  mount,
  phaseIs,
  playMove,
  position,
  recordEvents,
  until,
  verify,
  win,
  type Game,
} from './kit/index.js';
import { SCRIPT, gameIn, openFrame, reload } from './kit/page.js';
import { spy } from './kit/stub.js';
import { setDate } from '../features/storage-kit.js';

const REWARD = '<template slot="reward"><b>SAVE10</b></template>';
const freshKey = () => `storage-key="${Math.random()}"`;

eachGame('records', (subject) => {
  const { tag, winnable, open } = subject;

  it('restores a saved game, paused, in an element of another size', async () => {
    const first = await open(winnable);
    await makeProgress(subject, first);
    first.pause();
    const [record, saved, { timeMs }] = [first.save(), position(first), first.state];
    first.remove();
    const second = await mount<Game>(`<${tag} muted></${tag}>`, 300);
    const events = recordEvents(second, 'solved', 'gameover');
    second.restore(JSON.parse(JSON.stringify(record)));
    expect(second.state).to.include({ phase: 'paused', timeMs });
    expect(position(second)).to.eql(saved);
    await win(subject, second);
    expect(events.map(({ type }) => type)).to.eql(['solved']);
  });

  it('refuses a bad record, and keeps the game in progress', async () => {
    const warnings = captureWarnings();
    const game = await open();
    await makeProgress(subject, game);
    game.pause();
    const [good, before, errors] = [game.save(), game.state, recordEvents(game, 'error')];
    const bad = [
      null,
      '{',
      {},
      { ...good, version: 99 },
      { ...good, game: 'chess' },
      { ...good, inputs: [[0, '?']] },
    ];
    for (const record of bad) {
      game.restore(record);
      expect(await game.replay(record)).to.equal(false);
    }
    expect(errors.map(({ detail }) => detail.code)).to.eql(Array(bad.length * 2).fill('record'));
    expect(warnings).to.have.length(errors.length);
    expect(game.state).to.eql(before);
  });

  it('replays a record to its end, with no result event and no reward', async () => {
    const game = await open(winnable, REWARD);
    await win(subject, game);
    const [record, { score, moves }] = [game.save(), game.state];
    game.newGame();
    const events = recordEvents(game, 'solved', 'gameover');
    let outcome: boolean | undefined;
    game.replay(record).then((result: boolean) => (outcome = result));
    clock.hold();
    for (let frame = 0; frame < 1000 && outcome === undefined; frame++) await clock.frame(100);
    expect(outcome).to.equal(true);
    expect(game.state).to.include({ score, moves });
    expect(events).to.eql([]);
    expect(game.querySelector('b')).to.equal(null);
    const cutShort = game.replay(record);
    game.newGame();
    expect(await cutShort).to.equal(false);
  });

  it('comes back paused after a reload, under a storage key', async () => {
    const page = await openFrame(SCRIPT + subject.markup(`${freshKey()} seed="" autostart`));
    const game = await gameIn(page, tag);
    await playMove(subject, game);
    game.pause();
    const saved = position(game);
    await reload(page);
    const back = await gameIn(page, tag);
    expect(back).not.to.equal(game);
    expect(back.state.phase).to.equal('paused');
    expect(position(back)).to.eql(saved);
    expect(page.problems).to.eql([]);
  });

  it('keeps its best result under a storage key', async () => {
    const attributes = `${winnable} ${freshKey()}`;
    const first = await open(attributes);
    await win(subject, first);
    const { best } = first.state;
    first.remove();
    const second = await open(attributes);
    expect(await until(() => second.state.best)).to.eql(best);
  });

  it('touches no storage with storage="none", whatever the key', async () => {
    const touches: unknown[] = [];
    spy(IDBFactory.prototype, 'open', (_, args) => touches.push(args));
    spy(IDBDatabase.prototype, 'transaction', (_, args) => touches.push(args));
    for (const method of ['getItem', 'setItem'])
      spy(Storage.prototype, method, (_, args) => touches.push(args));
    await win(subject, await open(`${winnable} storage="none" storage-key="unused"`));
    await frames();
    expect(touches).to.eql([]);
  });
});

eachGame('rewards and forms', (subject) => {
  const { winnable, open } = subject;

  /** Wins with the game's own help. */
  async function winAssisted(game: Game) {
    if (subject.isPuzzle) await game.solve();
    else {
      Object.assign(game, { autopilot: true, speed: 10 }).start();
      await phaseIs(game, 'solved');
    }
    await frames();
  }

  it('stamps the reward on an unassisted win, and on restoring one', async () => {
    const game = await open(winnable, REWARD);
    expect(game.querySelector('b')).to.equal(null);
    await win(subject, game);
    await until(() => game.querySelector('b')?.checkVisibility());
    const record = game.save();
    game.newGame();
    await winAssisted(game);
    expect(game.querySelector('b')).to.equal(null);
    const events = recordEvents(game, 'solved');
    game.restore(record);
    await until(() => game.querySelector('b')?.checkVisibility());
    expect(game.querySelectorAll('b')).to.have.length(1);
    expect(events).to.eql([]);
  });

  it("stamps a template's children, as frameworks leave them", async () => {
    const game = await open(winnable);
    const template = Object.assign(document.createElement('template'), { slot: 'reward' });
    template.appendChild(Object.assign(document.createElement('b'), { textContent: 'SAVE10' }));
    game.append(template);
    await win(subject, game);
    await until(() => [...game.querySelectorAll('b')].some((prize) => prize.checkVisibility()));
  });

  it('holds a form back until won unassisted, then submits a line and the record', async () => {
    const form = await mount<HTMLFormElement>(
      `<form>${subject.markup(`${winnable} name="quiz" required`)}</form>`,
      480,
    );
    const game = form.firstElementChild as Game;
    expect(form.checkValidity()).to.equal(false);
    await win(subject, game);
    expect(form.checkValidity()).to.equal(true);
    const data = new FormData(form);
    expect([...data.keys()]).to.eql(['quiz', 'quiz-record']);
    expect(data.get('quiz')).to.match(
      subject.isPuzzle ? /^Solved \d+×\d+, \d+:\d\d, \d+ moves$/ : /^Won, \d+ points/,
    );
    expect(verify(data.get('quiz-record'))).to.include({
      ok: true,
      phase: 'solved',
      assisted: false,
    });
    form.reset();
    await phaseIs(game, 'ready');
    expect(form.checkValidity()).to.equal(false);
    await winAssisted(game);
    expect(form.checkValidity()).to.equal(false);
  });

  it('submits nothing from a disabled fieldset', async () => {
    const form = await mount<HTMLFormElement>(
      `<form><fieldset>${subject.markup(`${winnable} name="quiz"`)}</fieldset></form>`,
      480,
    );
    await autoplay(subject, form.querySelector(subject.tag) as Game);
    expect(new FormData(form).has('quiz')).to.equal(true);
    form.querySelector('fieldset')!.disabled = true;
    expect([...new FormData(form)]).to.eql([]);
  });
});

eachGame('a daily game', (subject) => {
  it('announces the streak with its result', async () => {
    setDate('2026-03-01T12:00');
    const game = await subject.open(`${subject.winnable} seed="daily" ${freshKey()}`);
    await win(subject, game);
    expect(game.shadowRoot!.querySelector('[role=status]')!.textContent).to.contain(
      '1 day in a row',
    );
    expect(game.state.streak).to.equal(1);
  });
});
