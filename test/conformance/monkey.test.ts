/** Random input, attribute changes, resizes and method calls, from a fixed seed. */
import { createRandom } from '../../src/engine/random.js';
import {
  afterTest,
  begin,
  can,
  captureWarnings,
  click,
  drag,
  eachGame,
  expect,
  frames,
  keyDown,
  keyUp,
  mouse,
  phaseIs,
  playMove,
  press,
  recordEvents,
  send,
  swipe,
  testPicture,
  until,
  verify,
  wheel,
  type Game,
  type Subject,
} from './kit/index.js';
import { redefine } from './kit/stub.js';

const STEPS = 250;
const PHASES = ['loading', 'ready', 'playing', 'paused', 'solved', 'over', 'error'];
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Enter Space Escape w a s d p m h z y v r + - ?'.split(
    ' ',
  );
const METHODS =
  'start start start pause resume restart newGame reset focus hint undo redo solve'.split(' ');
const COMMON_VALUES = {
  seed: ['b', 'daily'],
  autostart: [''],
  hud: ['none', 'timer pause restart'],
  screens: ['none'],
  theme: ['dark', 'classic'],
  'time-limit': ['0.2', '1:30'],
  'storage-key': ['monkey'],
  required: [''],
  dir: ['rtl'],
  hidden: [''],
};

/** Keeps the monkey from whatever would open a window of the browser's own. */
function fenceIn(game: Game): void {
  redefine(Document.prototype, 'fullscreenEnabled', { value: false });
  redefine(Element.prototype, 'requestFullscreen', { value: undefined });
  redefine(Element.prototype, 'webkitRequestFullscreen', { value: undefined });
  for (const { prototype } of [HTMLInputElement, HTMLAnchorElement])
    redefine(prototype, 'click', { value() {} });
  redefine(navigator, 'share', { value: async () => {} });
  const prevent = (event: Event) => event.preventDefault();
  addEventListener('contextmenu', prevent);
  afterTest(() => removeEventListener('contextmenu', prevent));
  game.parentElement!.style.userSelect = 'none';
}

function antics(subject: Subject, game: Game, seed: string): () => Promise<string> {
  const random = createRandom(seed, subject.tag);
  const pick = <T>(items: readonly T[]): T => items[random.below(items.length)];
  const point = () => ({ x: 5 + random.below(470), y: 5 + random.below(500) });
  const pictures = subject.isPuzzle && {
    src: [testPicture(90, 60), testPicture(40, 80), 'data:,broken'],
  };
  const values: Record<string, string[]> = { ...COMMON_VALUES, ...subject.values, ...pictures };
  const records = [game.save()];
  const home = game.parentElement!;
  const all: Record<string, () => unknown> = {
    click: () => click(point(), pick(['left', 'left', 'left', can.chord ? 'right' : 'left'])),
    drag: () => drag(point(), point(), { steps: 1, hold: !random.below(4) }),
    release: () => mouse.up(),
    swipe: () => can.touch && swipe(point(), point(), { steps: 1 }),
    wheel: () => wheel(point(), pick([-120, 120])),
    press: () => press(pick(KEYS), pick(KEYS)),
    hold: () => pick([keyDown, keyUp, keyUp])(pick(KEYS.slice(0, 4))),
    call: () => void game[pick(METHODS)]?.(),
    start: () => game.start(),
    play() {
      const bot = subject.bot();
      for (
        let moves = random.below(9);
        moves && game.state.phase === 'playing' && !game.state.replaying;
        moves--
      )
        game.act(bot(game.state));
    },
    set() {
      const name = pick(Object.keys(values));
      game.setAttribute(name, pick([...values[name], ...values[name], 'data:,junk']));
    },
    unset: () => [1, 2, 3].forEach(() => game.removeAttribute(pick(Object.keys(COMMON_VALUES)))),
    resize: () => (home.style.width = `${pick([0, 240, 333.3, 480, 480, 900])}px`),
    move: () => home.append(game),
    save: () => records.push(game.save()),
    load: () => void game[pick(['restore', 'replay'])](pick(records)),
    wait: () => frames(2),
  };
  return async () => {
    const name = pick(Object.keys(all));
    await all[name]();
    return name;
  };
}

eachGame('under a monkey', (subject) => {
  it('throws nothing, never sticks, and ends each game once', async () => {
    captureWarnings();
    const game = await subject.open(subject.winnable);
    fenceIn(game);
    const events = recordEvents(game, 'ready', 'pause', 'solved', 'gameover');
    const act = antics(subject, game, 'monkey');
    for (let step = 0; step < STEPS; step++) {
      const name = await act();
      expect(game.state.phase, `after step ${step}, ${name}`).to.be.oneOf(PHASES);
    }
    await send({ do: 'release' });

    // Between two results lies a deal, or a restore, which comes back paused.
    const story = events.map(({ type }) => type).join(' ');
    expect(story).not.to.match(/(solved|gameover) (solved|gameover)/);
    for (const { detail } of events.filter(({ detail }) => detail.record)) {
      const { score, moves, assisted } = detail;
      expect(verify(detail.record, { alike: 'trust' })).to.include({
        ok: true,
        score,
        moves,
        assisted,
      });
    }

    const plain = Object.assign(document.createElement('template'), { innerHTML: subject.markup() })
      .content.firstElementChild!;
    for (const name of game.getAttributeNames()) game.removeAttribute(name);
    for (const { name, value } of plain.attributes) game.setAttribute(name, value);
    game.parentElement!.style.width = '480px';
    await until(() => game.state.phase !== 'loading');
    await frames();
    game.reset();
    scrollTo(0, 0);
    await phaseIs(game, 'ready');
    await playMove(subject, await begin(game));
  });
});
