// Records depend on every set that is dealt here. Never change what it returns.
import { createRandom, range, shuffle, type Given, type Quiz } from '../../../kit/rules.js';

export const SET_SIZE = 6;
const MAX_SPARES = 3;

/** The questions that are on the board together, with their tiles. A move replaces it, and never changes it. */
export interface MatchSet {
  /** How many sets came before it. */
  readonly number: number;
  /** By cell, the question's place in the list. The cells after these hold spare tiles. */
  readonly questions: readonly number[];
  /** By tile, its text. Tiles are numbered as they were dealt, so a number tells nothing. */
  readonly answers: readonly string[];
  /** By cell, the tile there. */
  readonly tiles: readonly number[];
  /** By cell, what the latest Check found. It is empty before the first. */
  readonly judged: readonly Given[];
}

export const answerAt = ({ answers, tiles }: MatchSet, cell: number): string =>
  answers[tiles[cell]];

export const isLocked = ({ judged }: MatchSet, cell: number): boolean => !!judged[cell]?.isRight;

/** Whether the latest Check saw the answer that is in this cell now. */
export const isJudged = (set: MatchSet, cell: number): boolean =>
  set.judged[cell]?.given === answerAt(set, cell);

export const canCheck = (set: MatchSet): boolean =>
  set.questions.some((_, cell) => !isJudged(set, cell));

/** The size of the next set, where the sets for `count` questions are as even as they can be. */
export const setSizeFor = (count: number): number => Math.ceil(count / Math.ceil(count / SET_SIZE));

/** Wrong answers for the questions that would otherwise be right with any tile. */
function sparesFor(quiz: Quiz, questions: number[], rights: string[]): string[] {
  const spares: string[] = [];
  for (const index of questions) {
    const isRight = (text: string): boolean => quiz.isRightFor(index, text);
    if (rights.every(isRight) && spares.every(isRight))
      spares.push(...quiz.wrongAnswersFor(index).filter((text) => !isRight(text)));
  }
  return spares.slice(0, MAX_SPARES);
}

export function dealSet(quiz: Quiz, seed: string, number: number): MatchSet {
  const questions = quiz.queue.slice(0, setSizeFor(quiz.queue.length));
  const rights = questions.map((index) => quiz.list[index].right);
  // Every order is as likely, the right one too: a tile that could not start right would rule a question out.
  const answers = shuffle(
    [...rights, ...sparesFor(quiz, questions, rights)],
    createRandom(seed, `set ${number}`),
  );
  return { number, questions, answers, tiles: range(answers.length), judged: [] };
}

export function swapTiles(set: MatchSet, a: number, b: number): MatchSet {
  const tiles = [...set.tiles];
  [tiles[a], tiles[b]] = [tiles[b], tiles[a]];
  return { ...set, tiles };
}

/**
 * The answers that the loose tiles lack. A question with two right answers may have locked the
 * very tile that another needs.
 */
function lackingAnswers(quiz: Quiz, set: MatchSet): string[] {
  const loose = set.tiles.flatMap((_, cell) => (isLocked(set, cell) ? [] : answerAt(set, cell)));
  const take = (fits: (text: string) => boolean): boolean => {
    const at = loose.findIndex(fits);
    return at >= 0 && !!loose.splice(at, 1);
  };
  return set.questions
    .filter((_, cell) => !isLocked(set, cell))
    .filter((index) => !take((text) => text === quiz.list[index].right))
    .filter((index) => !take((text) => quiz.isRightFor(index, text)))
    .map((index) => quiz.list[index].right);
}

/** Gives the quiz the answer beside each open question. The set that it returns can always be finished. */
export function judgeSet(quiz: Quiz, set: MatchSet): MatchSet {
  const judged = set.questions.map((index, cell) =>
    isLocked(set, cell) ? set.judged[cell] : quiz.match(index, answerAt(set, cell)),
  );
  const answers = [...set.answers, ...lackingAnswers(quiz, { ...set, judged })];
  const tiles = answers.map((_, cell) => set.tiles[cell] ?? cell);
  return { ...set, answers, tiles, judged };
}
