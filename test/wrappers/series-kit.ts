import { expect, mountNow, partOf, until, type Game } from '../conformance/kit/index.js';
import { storageAtRest } from '../features/storage-kit.js';

/** Two moves from solved. */
export const puzzle = (headline: string, more = '', children = '') =>
  `<sliding-puzzle headline="${headline}" board="1 2 3/0 4 5" ${more}>${children}</sliding-puzzle>`;
export const [A, B, C] = ['A', 'B', 'C'].map((name) => puzzle(name));

export async function open(attributes: string, ...children: string[]): Promise<Game> {
  const series = mountNow<Game>(
    `<playtags-series ${attributes}>${children.join('')}</playtags-series>`,
    420,
  );
  await until(() => series.shadowRoot!.querySelector('.bar,.overview'));
  return series;
}

/** As a later visit finds it. */
export async function comeBack(series: Game, attributes: string, ...children: string[]) {
  await storageAtRest();
  series.remove();
  await storageAtRest();
  return open(attributes, ...children);
}

export const gamesOf = (series: Game) => [
  ...series.querySelectorAll<Game>('sliding-puzzle,snake-game,tile-puzzle,jigsaw-board'),
];
export const shown = (series: Game) => gamesOf(series).filter((game) => game.offsetHeight);
export const textOf = (series: Game, part: string) =>
  partOf(series, part).innerText.replace(/\s+/g, ' ').trim();

export async function play(series: Game, cells = [4, 5]): Promise<Game> {
  const game = await until(() => shown(series)[0]);
  await until(() => game.state.phase !== 'loading');
  game.start();
  for (const cell of cells) expect(game.act({ type: 'slide', cell })).to.be.true;
  await Promise.all([series.updateComplete, game.updateComplete]);
  return game;
}

/** The button with these words, once it is there. */
export const buttonOf = (element: Game, words: string) =>
  until(
    () =>
      [...element.shadowRoot!.querySelectorAll('button')].find(
        (button) => button.offsetHeight && (button.ariaLabel ?? button.innerText.trim()) === words,
      ),
    `the button "${words}"`,
  );
