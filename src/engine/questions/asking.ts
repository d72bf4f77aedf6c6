import { readField, type Refuse } from '../field.js';
import { isIndex } from '../numbers.js';
import type { Deal, GameTypes, Rules } from '../rules.js';
import { readCarried } from './carried.js';
import { ANSWER, questionsField, type Carried } from './field.js';
import { readList, writeList, type Question } from './list.js';
import { Quiz } from './quiz.js';

/** Options are resolved for each render, and a list is long. So the latest few are kept, as read and as written. */
const known = new Map<unknown, { list: readonly Question[]; text: string }>();
const MAX_KNOWN = 12;

function read(typed: string | unknown[]): { list: readonly Question[]; text: string } {
  const key = typeof typed === 'string' ? typed : JSON.stringify(typed);
  let found = known.get(key);
  if (!found) {
    const list = readList(typed);
    if (known.size >= MAX_KNOWN) known.clear();
    known.set(key, (found = { list, text: writeList(list) }));
  }
  return found;
}

const listField = { ...questionsField, parse: (input: unknown) => read(input as string).text };

function listOf(options: object): readonly Question[] | undefined {
  const { questions } = options as { questions?: string };
  return questions ? read(questions).list : undefined;
}

/** The quiz of a deal that has questions. */
export function dealQuiz({ seed, options, setup }: Deal<GameTypes>): Quiz {
  return new Quiz(listOf(options)!, seed, setup as Carried);
}

/** What the game is won by, where questions decide that. */
const CLASHES = ['words', 'goal'];

/**
 * Makes the rules that play `base` with questions. `changes` are the game's own: its `deal` puts a
 * `dealQuiz` in `world.quiz`. The list, the first answers in `setup` and the `answer` action are added here.
 */
export function asking<T extends GameTypes, R extends Rules<T>>(
  base: R & Rules<T>,
  changes: Partial<R> & Partial<Rules<T>>,
): R {
  const own: R = { ...base, ...changes };
  const rules: R = {
    ...own,
    // No older version has questions.
    addsTo: undefined,
    playsAs: undefined,
    listOf,
    codes: { ...own.codes, answer: [ANSWER, 'choice'] },

    resolve(values: T['values'], refuse: Refuse): T['options'] {
      const given = { ...values } as Record<string, unknown>;
      const questions = readField('questions', listField, given.questions, refuse);
      if (!questions) return base.resolve(values, refuse);
      for (const name of CLASHES.filter((name) => given[name])) {
        refuse(`${name} was refused: a game with questions is won by answering them.`);
        given[name] = null;
      }
      return { ...own.resolve(given, refuse), questions };
    },

    readSetup: (setup, options) => ({
      ...own.readSetup?.(setup, options),
      ...readCarried(setup, listOf(options)!),
    }),

    readAction(action, world) {
      if (action.type !== 'answer') return own.readAction(action, world);
      const { asked } = (world as { quiz: Quiz }).quiz;
      const { choice } = action;
      return asked && isIndex(choice, asked.choices.length)
        ? { type: 'answer', choice }
        : undefined;
    },
  };
  return (rules.asking = rules);
}
