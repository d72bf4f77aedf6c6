/** Lists the names that the running elements answer to, since a manifest can say anything. */
import { isWrapper, readElements, type ElementInfo } from '../docs/manifest.js';
import type { Names } from './names.js';
import type { Game, Stage } from './stage.js';

/** Runs in the page: which of the manifest's names a new element really has. */
function inspect({ tagName, attributes, members, cssProperties }: ElementInfo): string[] {
  const create = (): Game => document.createElement(tagName);
  const game = document.body.appendChild(create());
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  const takes = (name: string, fieldName: string, word: string): boolean => {
    const other = create();
    other.setAttribute(name, word);
    return [other[fieldName]].flat().includes(word);
  };
  const css = game
    .shadowRoot!.adoptedStyleSheets.flatMap(({ cssRules }) => [...cssRules])
    .map(({ cssText }) => cssText)
    .join('');
  const lines = [
    ...attributes
      .filter(({ name }) => observedAttributes.includes(name))
      .flatMap(({ name, fieldName, words = [] }) => [
        `attribute ${name} (${fieldName}) = ${JSON.stringify(game[fieldName])}`,
        ...words
          .filter((word) => takes(name, fieldName, word))
          .map((word) => `word ${name}=${word}`),
      ]),
    ...members
      .filter(({ name }) => name in game)
      .map(({ name }) => `${typeof game[name] === 'function' ? 'method' : 'field'} ${name}`),
    ...cssProperties
      .filter(({ name }) => new RegExp(`var\\(\\s*${name}\\s*[,)]`).test(css))
      .map(({ name }) => `style ${name}`),
  ];
  game.remove();
  return lines;
}

/** Runs in the page: goes through every screen and event, and notes the names that show. */
async function tour({ tagName, events }: ElementInfo): Promise<string[]> {
  const seen = new Set<string>();
  let game!: Game;
  const all = (selector: string) => [...game.shadowRoot!.querySelectorAll<HTMLElement>(selector)];
  const until = async (what: string, condition: () => unknown): Promise<void> => {
    for (const deadline = Date.now() + 60_000; !condition();) {
      if (Date.now() > deadline) throw new Error(`<${tagName}> never showed ${what}.`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  };
  const see = async (part: string): Promise<void> => {
    await until(`the part ${part}`, () => all(`[part~=${part}]`).length);
    for (const element of all('[part]')) element.part.forEach((name) => seen.add(`part ${name}`));
    for (const slot of all('slot[name]')) seen.add(`slot ${slot.getAttribute('name')}`);
    for (const field of Object.keys(game.state)) seen.add(`state ${field}`);
  };
  const press = async (label: string): Promise<void> => {
    const find = () =>
      all('button').findLast(
        (button) => (button.ariaLabel ?? button.textContent!.trim()) === label,
      );
    await until(`the button ${label}`, find);
    find()!.click();
  };
  const common = { seed: 'a', muted: true, storage: 'none' };
  const open = (properties: object): void => {
    game?.remove();
    game = Object.assign(document.createElement(tagName), common, properties);
    for (const { name } of events) {
      game.addEventListener(name, (event) => {
        seen.add(`event ${name}${event.bubbles ? ', which bubbles' : ''}`);
        for (const field of Object.keys((event as CustomEvent).detail ?? {}))
          seen.add(`detail ${name}.${field}`);
      });
    }
    document.body.append(game);
  };
  const isPuzzle = 'hint' in document.createElement(tagName);

  open({});
  await see('start');
  game.start();
  game.pause();
  await see('pause');
  game.resume();
  game.pause();
  await press('Menu');
  await see('menu');
  await press('How to play');
  await see('help');

  const picker = isPuzzle ? 'Size' : 'Mode';
  open({ hud: picker, autostart: true, autopilot: true, speed: 4 });
  await see('board');
  await until('play', () => game.state.phase === 'playing');
  if (isPuzzle) game.act(await game.hint());
  await until('progress', () => (isPuzzle ? game.state.moves : game.state.score));
  await press(picker);
  await see('confirm');
  await press('New game');
  await see('options');

  open(
    isPuzzle
      ? { size: 2, autostart: true }
      : { goal: 1, speed: 4, autostart: true, autopilot: true },
  );
  await until('play', () => game.state.phase !== 'loading');
  if (isPuzzle) await game.solve();
  await see('result');
  open({ timeLimit: 0.1, autostart: true, autopilot: true });
  await see('result');

  if (isPuzzle) {
    open({ size: 10, autostart: true });
    await until('play', () => game.state.phase === 'playing');
    await game.updateComplete;
    await see('board');
    open({ src: 'data:,broken' });
    await see('error');
  }

  IDBObjectStore.prototype.put = () => {
    throw new Error('Storage is full.');
  };
  open({ storage: 'auto', storageKey: 'full', autostart: true, autopilot: true });
  if (isPuzzle) game.act(await game.hint());
  // The hint's own notice goes with this render.
  await game.updateComplete;
  await see('notice');
  await until('a change of state', () => seen.has('event statechange'));
  return [...seen];
}

export async function liveNames(root: string, { page, visit }: Stage): Promise<Names> {
  const names: Names = {};
  // The tour is a game's. A wrapper's names are held by the manifest.
  for (const element of readElements(root).filter((element) => !isWrapper(element))) {
    await visit();
    names[`<${element.tagName}> in a page`] = [
      ...(await page.evaluate(inspect, element)),
      ...(await page.evaluate(tour, element)).sort(),
    ];
  }
  return names;
}
