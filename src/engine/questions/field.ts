/** All of questions that every game holds. The rest is fetched by a page that has some. */
import { Refusal, type Field } from '../field.js';
import type { GameTypes, Rules } from '../rules.js';

/** The code of `{ type: 'answer' }` in a record. No game may use it for a move. */
export const ANSWER = 'a';

export interface AnswerAction {
  type: 'answer';
  choice: number;
}

/** A question while it is asked. */
export interface Asked {
  /** Its place in the list, from 0. */
  index: number;
  text: string;
  choices: string[];
}

/** How a question has been answered. */
export interface Answer {
  index: number;
  /** The text that was given first, and whether that was right. */
  first: string;
  isRight: boolean;
  tries: number;
}

/** What a deal takes over from an earlier game with the same questions. It is part of `record.setup`. */
export interface Carried {
  answers?: Answer[];
  /** The questions that are not asked again. */
  done?: number[];
  /** Set where the game only goes over what was missed. It counts as assisted, and so earns nothing. */
  practice?: true;
}

/** Keeps the list as it was given. `asking` reads it. */
export const questionsField: Field<string | unknown[] | null> = {
  fallback: null,
  accepts:
    'a line for each of up to 200 questions: the question, its answer and up to three wrong ones, parted by | or by tabs',
  parse(input): string | unknown[] {
    if (typeof input === 'string') return input;
    if (!Array.isArray(input)) throw new Refusal();
    return input.map((row: unknown) => (Array.isArray(row) ? [...(row as unknown[])] : row));
  },
};

/** The rules that play these options: with questions, those that ask them. */
export function rulesFor<R extends Rules<GameTypes>>(rules: R, options: object): R {
  const { questions } = options as { questions?: unknown };
  return questions ? ((rules.asking as R | undefined) ?? rules) : rules;
}

/** Has an engine hand its games with questions to these rules. */
export function learnAsking<E extends { versions: readonly Rules<GameTypes>[] }>(
  engine: E,
  asking: { version: number },
): E {
  engine.versions.find(({ version }) => version === asking.version)!.asking =
    asking as Rules<GameTypes>;
  return engine;
}
