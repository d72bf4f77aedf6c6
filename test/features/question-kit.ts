/** Plays a jigsaw with questions, whose answers are `a0`, `a1` and so on. */
import type { Frame, Page } from 'puppeteer-core';

type View = Page | Frame;

export const listOf = (count: number): string =>
  Array.from({ length: count }, (_, at) => `q${at} | a${at}`).join('\n');

export const jigsaw = (count: number, more = '', inside = ''): string =>
  `<jigsaw-board id="game" size="2" questions="${listOf(count)}" ${more}>${inside}</jigsaw-board>`;

export const stateOf = (view: View): Promise<any> => view.evaluate('game.state');

export async function loaded(view: View): Promise<void> {
  await view.waitForFunction(`window.game?.state && game.state.phase !== 'loading'`, {
    polling: 50,
  });
}

/** Starts the game, and puts this many of its four pieces home. */
export async function place(view: View, count = 4): Promise<void> {
  await loaded(view);
  await view.evaluate(`game.start();
    for (let piece = 0; piece < ${count}; piece++)
      game.act({ type: 'drop', piece, x: (piece % 2) + 0.5, y: (piece >> 1) + 0.5 });`);
}

/** The place of the right answer, or of a wrong one. */
export async function choiceFor(view: View, isRight: boolean): Promise<number> {
  const { index, choices } = (await stateOf(view)).question;
  return choices.findIndex((text) => (text === `a${index}`) === isRight);
}

/** Answers as a script does. Returns the question's index, and the text given. */
export async function answer(
  view: View,
  isRight: boolean,
): Promise<{ index: number; given: string }> {
  const { index, choices } = (await stateOf(view)).question;
  const choice = await choiceFor(view, isRight);
  await view.evaluate(`game.act({ type: 'answer', choice: ${choice} })`);
  return { index, given: choices[choice] };
}

/** Solves the puzzle, and answers all that is left rightly. */
export async function finish(view: View): Promise<void> {
  await place(view);
  await view.evaluate(`for (let asked; (asked = game.state.question); )
    game.act({ type: 'answer', choice: asked.choices.indexOf('a' + asked.index) });`);
}
