/** A series that two pupils have played on one computer, for a release's fixture. */
import { type Entry, accessEntries, accessLocalStorage } from './saves.js';
import type { Game, Stage } from './stage.js';

/** What a pupil finds on coming back. */
export interface Found {
  state: object;
  text: string;
}

export interface PinnedSeries {
  markup: string;
  entries: Entry[];
  local: Record<string, string>;
  pupils: Record<string, Found>;
}

const MARKUP = `<playtags-series hand-in order="any" headline="Week 1">
  <snake-game questions="a | one | no || b | two | no"></snake-game>
  <sliding-puzzle board="1 2 / 0 3" code="owl"></sliding-puzzle>
</playtags-series>`;

const POLL = { polling: 10 };

/** Opens the series in a new tab's state, and gives the pupil's name. */
async function enter(stage: Stage, markup: string, name: string): Promise<void> {
  const { page } = stage;
  await stage.visit();
  await page.evaluate((markup) => {
    sessionStorage.clear();
    document.body.innerHTML = markup;
    Object.assign(globalThis, { series: document.body.firstElementChild });
  }, markup);
  const field = await page.waitForSelector('playtags-series >>> #name');
  await field!.type(`${name}\n`);
}

/** Answers every question of the first game, and misses these at the first try. */
async function answer({ page }: Stage, missed: number[]): Promise<void> {
  await page.waitForFunction('series.go(0)', POLL);
  await page.waitForFunction(`series.children[0].state.phase === 'ready'`, POLL);
  await page.$eval(
    'snake-game',
    (element, missed) => {
      const [game, left] = [element as Game, new Set(missed)];
      game.start();
      while (game.state.question) {
        const { index, choices } = game.state.question as { index: number; choices: string[] };
        const misses = left.delete(index);
        game.act({ type: 'answer', choice: choices.findIndex((at) => (at === 'no') === misses) });
      }
    },
    missed,
  );
  await page.waitForFunction('series.state.done === 1', POLL);
}

async function unlockAndSlide({ page }: Stage): Promise<void> {
  await page.waitForFunction(`series.go(1) && series.unlock('owl')`, POLL);
  await page.waitForFunction(`series.children[1].state.phase === 'ready'`, POLL);
  await page.evaluate(`series.children[1].start()`);
  await page.evaluate(`series.children[1].act({ type: 'slide', cell: 3 })`);
  await page.waitForFunction('series.state.done === 2', POLL);
}

export async function comeBackAs(stage: Stage, markup: string, name: string): Promise<Found> {
  await enter(stage, markup, name);
  await stage.page.locator('::-p-aria([name="Yes, go on"][role="button"])').click();
  await stage.page.waitForFunction('series.state.done > 0', POLL);
  const found = 'JSON.stringify({ state: series.state, text: series.resultText() })';
  return JSON.parse((await stage.page.evaluate(found)) as string);
}

export async function playSeries(stage: Stage): Promise<PinnedSeries> {
  await stage.visit();
  await accessEntries(stage, []);
  await accessLocalStorage(stage, {});
  await enter(stage, MARKUP, 'Ann');
  await answer(stage, [1]);
  await unlockAndSlide(stage);
  // This waits its turn behind the series' own writes.
  await accessEntries(stage);
  await enter(stage, MARKUP, 'Zoë');
  await answer(stage, []);
  const [entries, local] = [await accessEntries(stage), await accessLocalStorage(stage)];
  const pupils: PinnedSeries['pupils'] = {};
  for (const name of ['Ann', 'Zoë']) pupils[name] = await comeBackAs(stage, MARKUP, name);
  return { markup: MARKUP, entries, local, pupils };
}
