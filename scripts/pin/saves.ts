/** Reads and writes the database, and notes what a page gets back from it. */
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { type Game, PICTURE, type Stage } from './stage.js';

/** Stands for the server's origin in a picture's address, since the port differs in each run. */
const ORIGIN = 'http://pinned.invalid';

export type Entry = [key: string, value: unknown];

/** A page with one game. */
export interface Embed {
  markup: string;
  /** What the page's script gives as `image`. */
  image?: 'blob' | 'canvas';
}

/** What a player finds on coming back. */
export interface Opened {
  state: Record<string, unknown>;
  record: unknown;
  /** In a puzzle in progress: the states after a redo, and after each of three undos. */
  history: unknown[];
  /** The rule options of the next deal, which keeps the player's choices. */
  nextOptions: unknown;
}

export interface PinnedSave extends Embed {
  /** The local date when it was last played. */
  day: string;
  entries: Entry[];
  /** Its `localStorage`, which releases before 2.0.0 did not use. */
  local?: Record<string, string>;
  opened: Opened;
}

/** Gives all entries. With `replacement`, those take the place of what is there. */
export async function accessEntries(
  { page, origin }: Stage,
  replacement?: Entry[],
): Promise<Entry[]> {
  const rehome = (entries: Entry[], from: string, to: string): Entry[] =>
    entries.map(([key, value]) => [key.replace(from, to), value]);
  const entries = await page.evaluate(
    async (replacement) => {
      const opening = indexedDB.open('playtags', 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
      await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
      const transaction = opening.result.transaction('entries', 'readwrite');
      const store = transaction.objectStore('entries');
      if (replacement) store.clear();
      for (const [key, value] of replacement ?? []) store.put(value, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((oncomplete, onabort) =>
        Object.assign(transaction, { oncomplete, onabort }),
      );
      opening.result.close();
      return keys.result.map((key, index) => [key, values.result[index]] as Entry);
    },
    replacement && rehome(replacement, ORIGIN, origin),
  );
  return rehome(entries, origin, ORIGIN);
}

/** As `accessEntries`, for `localStorage`. */
export function accessLocalStorage(
  { page }: Stage,
  replacement?: Record<string, string>,
): Promise<Record<string, string>> {
  return page.evaluate((replacement) => {
    if (replacement) localStorage.clear();
    return { ...Object.assign(localStorage, replacement) };
  }, replacement);
}

/** Adds the game to the page, as `#game`, and waits until it has loaded. */
export async function embed({ page }: Stage, { markup, image }: Embed): Promise<void> {
  await page.evaluate(
    (markup, image, picture) => {
      document.body.innerHTML = markup;
      const game = Object.assign(document.body.firstElementChild as Game, {
        id: 'game',
        muted: true,
      });
      if (image === 'blob') game.image = new Blob([picture], { type: 'image/svg+xml' });
      if (image === 'canvas') {
        const canvas = Object.assign(document.createElement('canvas'), { width: 90, height: 60 });
        const context = canvas.getContext('2d')!;
        for (let stripe = 0; stripe < 9; stripe++) {
          context.fillStyle = `rgb(${stripe * 30} 90 ${240 - stripe * 30})`;
          context.fillRect(stripe * 10, stripe * 5, 90, 60);
        }
        game.image = canvas;
      }
    },
    markup,
    image,
    PICTURE,
  );
  await page.waitForFunction('game.state.phase !== "loading"', { polling: 10 });
}

export function stateOf({ page }: Stage): Promise<Game['state']> {
  return page.$eval('#game', (game) => JSON.parse(JSON.stringify((game as Game).state)));
}

/** Bests and streaks are read apart from the game, so they may come a moment after it. */
export async function waitForResults(
  stage: Stage,
  { best, streak }: Opened['state'],
): Promise<void> {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await delay(10)) {
    const state = await stateOf(stage);
    if (isDeepStrictEqual([!!state.best, state.streak], [!!best, streak])) return;
  }
}

/** Looks the game over, which ends in a new deal. */
export function lookOver({ page }: Stage): Promise<Opened> {
  return page.$eval('#game', (element) => {
    const game = element as Game;
    const [state, record] = [game.state, game.save()];
    const steps = game.undo && state.phase === 'paused' ? ['redo', 'undo', 'undo', 'undo'] : [];
    game.resume();
    const history = steps.map((step) => {
      const isDone = game[step]();
      const { timeMs, ...rest } = game.state;
      return { isDone, ...rest };
    });
    game.newGame();
    return JSON.parse(JSON.stringify({ state, record, history, nextOptions: game.save().options }));
  });
}
