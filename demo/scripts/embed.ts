/** The page inside an iframe: one game from the query string, whose events go to the parent. */
import { EVENTS, createGameElement, readSetup } from './setup.js';

const query = new URLSearchParams(location.search);
const main = document.querySelector('main')!;

/** Where events may go: any parent, unless `origin` names one. */
function readOrigin(): string {
  const typed = query.get('origin')?.trim() || '*';
  if (typed === '*') return typed;
  if (/^https?:\/\/[^\s/]+/i.test(typed)) return new URL(typed).origin;
  throw new RangeError(
    `origin="${typed}" was refused. It accepts one such as https://example.org.`,
  );
}

let origin: string | undefined;

function post(type: string, detail: unknown): void {
  if (origin && parent !== window) parent.postMessage({ source: 'playtags', type, detail }, origin);
}

try {
  origin = readOrigin();
  const setup = readSetup(query);
  const game = createGameElement(setup);
  document.title = setup.extras.title || document.title;
  // The game follows the player's setting, while the page stays transparent at the corners.
  game.style.colorScheme = 'light dark';
  for (const type of EVENTS) {
    game.addEventListener(type, (event) => post(type, (event as CustomEvent).detail));
  }
  main.append(game);
} catch (error) {
  const { message } = error as Error;
  main.append(Object.assign(document.createElement('p'), { textContent: message }));
  post('error', { code: 'attribute', message });
}
