/** The page inside an iframe: a game or a series from the query string, whose events go to the parent. */
import { loadLocale } from '../../builder/site-files.js';
import { hasSeriesTag, readSetup } from '../../builder/setup/setup.js';
import { EVENTS } from '../../builder/setup/tags.js';
import { createElement, treeOf } from '../../builder/setup/tree.js';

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
  const game = createElement(treeOf(setup));
  loadLocale(setup);
  document.title = setup.extras.title || document.title;
  // The game follows the player's setting, while the page stays transparent at the corners.
  game.style.colorScheme = 'light dark';
  for (const type of hasSeriesTag(setup) ? [...EVENTS, 'step', 'complete'] : EVENTS) {
    // Most of a game's events do not bubble to its series.
    game.addEventListener(
      type,
      (event) => event instanceof CustomEvent && post(type, event.detail),
      true,
    );
  }
  main.append(game);
} catch (error) {
  const { message } = error as Error;
  main.append(Object.assign(document.createElement('p'), { textContent: message }));
  post('error', { code: 'attribute', message });
}
