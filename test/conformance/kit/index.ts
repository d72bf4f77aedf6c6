/** Loads the built `dist/playtags.js` or `dist/auto.js`, and gives the suite its ways of playing any game. */
import { expect } from '@open-wc/testing';
import {
  click,
  drag,
  frames,
  keyDown,
  keyUp,
  mount,
  mouse,
  swipe,
  touch,
  until,
} from '../../support/index.js';
import { clock } from './clock.js';
import { DRIVERS, type Driver, type Game, type Move } from './drivers.js';
import { EXAMPLE } from './example.js';
import { GAMES, IS_AUTO } from './page.js';

export * from '../../support/index.js';
export * from './drivers.js';
export { verify } from './example.js';
export { clock, expect };

export function loadScript(src: string, page = document): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${src} did not load. Has npm run build been run?`));
    page.head.append(Object.assign(page.createElement('script'), { src, onload, onerror }));
  });
}

/** `auto.js` loads a game when its tag comes. These are lazy and hidden, so they fetch none of its parts. */
async function loadAuto(): Promise<void> {
  const tags = DRIVERS.map(({ tag }) => tag);
  const holder = Object.assign(document.createElement('div'), { hidden: true });
  holder.innerHTML = tags.map((tag) => `<${tag} loading="lazy"></${tag}>`).join('');
  document.body.append(holder);
  await import(`${location.origin}/dist/auto.js`);
  await Promise.all(tags.map((tag) => customElements.whenDefined(tag)));
  holder.remove();
}

before(async () => {
  await (IS_AUTO ? loadAuto() : loadScript('/dist/playtags.js'));
  await loadScript(`/dist/${EXAMPLE.tag}.js`);
});

/** The width of a game's container, unless the test says otherwise. */
export const WIDTH = 480;

export interface Subject extends Driver {
  /** The tag with these attributes, over those of a steady game with a fixed seed. */
  markup(attributes?: string, children?: string): string;
  /** `markup`, in the page and ready. */
  open(attributes?: string, children?: string): Promise<Game>;
  /** As `open`, then started and focused. */
  begin(attributes?: string, children?: string): Promise<Game>;
}

function subjectOf(driver: Driver): Subject {
  const { tag, steady } = driver;
  // Of two attributes with one name, the parser keeps the first.
  const markup = (attributes = '', children = '') => {
    const isWhole = [driver.brief, driver.winnable].some((rules) => attributes.includes(rules));
    return `<${tag} ${attributes} ${isWhole ? '' : steady} seed="a" muted>${children}</${tag}>`;
  };
  const open = (attributes?: string, children?: string) =>
    mount<Game>(markup(attributes, children), WIDTH);
  return { ...driver, markup, open, begin: async (...parts) => begin(await open(...parts)) };
}

/** Runs the same tests on each game, or on each that `only` lets through. */
export function eachGame(
  title: string,
  tests: (subject: Subject) => void,
  only = (_: Driver) => true,
): void {
  // `auto.js` knows only the five.
  const drivers = IS_AUTO ? DRIVERS : [...DRIVERS, EXAMPLE];
  for (const driver of drivers.filter(({ tag }) => GAMES?.includes(tag) ?? true).filter(only))
    describe(`<${driver.tag}> ${title}`, () => tests(subjectOf(driver)));
}

export const shipped = ({ tag }: Driver) => tag !== EXAMPLE.tag;
export const puzzles = ({ isPuzzle }: Driver) => isPuzzle;
export const arcades = ({ isPuzzle }: Driver) => !isPuzzle;

export const partOf = (game: Game, name: string) =>
  game.shadowRoot!.querySelector<HTMLElement>(`[part~=${name}]`);

export const phaseIs = (game: Game, phase: string) =>
  until(
    () => game.state.phase === phase,
    () => `the phase ${phase}, not ${game.state.phase}`,
  );

/** Skips to the end of the animations that have one, such as a card's entrance. Painting them is most of what a test costs. */
export async function stillness(game: Game): Promise<void> {
  await game.updateComplete;
  const root = game.shadowRoot!;
  const finishAnimations = () =>
    root
      .getAnimations()
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => effect!.getComputedTiming().endTime !== Infinity)
      .map((animation) => animation.finish()).length;
  const isStill = () => !finishAnimations() && !root.querySelector('[data-settling]');
  finishAnimations();
  await frames();
  if (isStill()) return;
  await until(isStill, 'animations to end');
  await frames();
}

export async function begin(game: Game): Promise<Game> {
  game.start();
  game.focus({ preventScroll: true });
  await stillness(game);
  return game;
}

/** Clicks the main button of the screen that shows. */
export async function clickPrimary(game: Game): Promise<void> {
  await stillness(game);
  partOf(game, 'primary')!.scrollIntoView({ block: 'nearest' });
  await click(partOf(game, 'primary')!);
  await stillness(game);
}

/** Makes a move with the real mouse or a real finger, and waits until the game has taken it. */
export async function perform(
  game: Game,
  move: Move,
  device: 'mouse' | 'touch' = 'mouse',
): Promise<void> {
  const [pull, letGo] = device === 'mouse' ? [drag, mouse.up] : [swipe, touch.end];
  await pull(move.from, move.to, { hold: move.isHeld });
  const isTaken = async () => {
    if (clock.isHeld) await clock.frame();
    return move.isMade() || game.state.phase === 'over';
  };
  await until(isTaken, () => `${JSON.stringify(move)} by ${device}, in ${game.state.phase}`);
  if (move.isHeld) await letGo();
}

export async function playMove(
  driver: Driver,
  game: Game,
  device?: 'mouse' | 'touch',
): Promise<void> {
  await stillness(game);
  expect(game.state.phase).to.equal('playing');
  await perform(game, driver.next(game), device);
}

/** Makes a move with real keys. The last is held until the game has taken it. */
export async function playKeys(driver: Driver, game: Game): Promise<void> {
  const { moves } = game.state;
  const keys = driver.keys(game.state);
  for (const [index, key] of keys.entries()) {
    await keyDown(key);
    if (index === keys.length - 1)
      await until(() => game.state.moves > moves, `a move from ${keys}`);
    await keyUp(key);
  }
}

/** Plays a `brief` game with real input, from its start screen to its end. */
export async function playThrough(
  driver: Driver,
  game: Game,
  device?: 'mouse' | 'touch',
): Promise<void> {
  // Held, an arcade game cannot outrun its input. An iframe has a clock of its own.
  if (!driver.isPuzzle && game.ownerDocument === document) clock.hold();
  await clickPrimary(game);
  for (let moves = 0; game.state.phase === 'playing'; moves++) {
    expect(moves, 'moves without an end').to.be.below(500);
    await perform(game, driver.next(game), device);
    await (clock.isHeld ? clock.run(200, 20) : frames(driver.isPuzzle ? 2 : 10));
  }
  clock.release();
}

/** Plays through `act()` on a held clock, until the game ends or `isEnough`. */
export async function autoplay(driver: Driver, game: Game, isEnough = () => false): Promise<void> {
  const bot = driver.bot();
  let askedAt: number | undefined;
  game.start();
  clock.hold();
  for (let frame = 0; game.state.phase === 'playing' && !isEnough(); frame++) {
    expect(frame, 'frames without an end').to.be.below(5000);
    const { state } = game;
    const action = (driver.isPuzzle || state.tick !== askedAt) && bot(state);
    askedAt = state.tick;
    if (action) game.act(action);
    await clock.frame();
  }
  clock.release();
}

/** Wins a `winnable` game unassisted. */
export async function win(driver: Driver, game: Game): Promise<void> {
  await autoplay(driver, game);
  expect(game.state.phase).to.equal('solved');
  await game.updateComplete;
}

/** Plays a little, so that there is something to lose. */
export async function makeProgress(driver: Driver, game: Game): Promise<void> {
  const { moves, tick } = game.state;
  game.start();
  if (!driver.isPuzzle) game.act(driver.next(game).action);
  await autoplay(driver, game, () =>
    driver.isPuzzle ? game.state.moves >= moves + 2 : game.state.tick >= tick + 3,
  );
}

/** The state without what changes by itself or with the phase. */
export function position(game: Game): object {
  const { phase, timeMs, best, ...rest } = game.state;
  return rest;
}
