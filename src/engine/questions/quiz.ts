// Frozen: a seed must order the same questions and choices in every release.
import { range } from '../numbers.js';
import { createRandom, shuffle } from '../random.js';
import type { Answer, Asked, Carried } from './field.js';
import { MAX_WRONG, keyOf, rightKeys, wrongAnswersFor, type Question } from './list.js';

/** One answer, as it was given. */
export interface Given {
  readonly index: number;
  readonly given: string;
  readonly isRight: boolean;
  /** What was on offer, unless it was matched on a board. */
  readonly choices?: readonly string[];
}

/** This many other questions come before a missed one is asked again. */
const RETURN_AFTER = 3;

/** One game's way through a list. It is part of the world, as `world.quiz`, and so suits `deepCopy`. */
export class Quiz {
  /** The questions that are still to be answered rightly, the next one first. */
  queue: number[];
  asked: Readonly<Asked> | null = null;
  /** This game's answers, in their order. */
  readonly log: Given[] = [];
  /** How many questions this game began with. */
  readonly count: number;
  readonly isPractice: boolean;
  /** How many were right at the first try. */
  rightCount: number;
  /** By each question's index, with those of the games before. An entry is replaced, and never changed. */
  private byIndex: (Answer | undefined)[];

  constructor(
    readonly list: readonly Question[],
    private readonly seed: string,
    { answers = [], done = [], practice }: Carried,
  ) {
    const order = shuffle(range(list.length), createRandom(seed, 'questions'));
    this.isPractice = !!practice;
    this.byIndex = list.map(() => undefined);
    for (const answer of answers) this.byIndex[answer.index] = answer;
    this.queue = order.filter((index) =>
      practice ? this.byIndex[index]?.isRight === false : !done.includes(index),
    );
    this.count = this.queue.length;
    this.rightCount = answers.filter(({ isRight }) => isRight).length;
  }

  get isDone(): boolean {
    return !this.queue.length;
  }

  get progress(): number {
    return 1 - this.queue.length / this.count;
  }

  get grade(): number {
    return Math.floor((100 * this.rightCount) / this.list.length);
  }

  /** A fresh copy, in the order of the list. */
  get answers(): Answer[] {
    return this.byIndex.flatMap((answer) => (answer ? { ...answer } : []));
  }

  /** Whether `text` answers this line, or another with the same question. */
  isRightFor(index: number, text: string): boolean {
    return rightKeys(this.list, this.list[index]).has(keyOf(text));
  }

  /** Up to three, in no order that tells anything. */
  wrongAnswersFor(index: number): string[] {
    const random = createRandom(this.seed, `wrong ${index} ${this.log.length}`);
    return shuffle(wrongAnswersFor(this.list, this.list[index]), random).slice(0, MAX_WRONG);
  }

  /** Asks the next question, unless one is being asked or none is left. */
  ask(): void {
    if (this.asked || this.isDone) return;
    const [index] = this.queue;
    const { text, right } = this.list[index];
    const random = createRandom(this.seed, `choices ${index} ${this.log.length}`);
    const choices = shuffle([right, ...this.wrongAnswersFor(index)], random);
    this.asked = Object.freeze({ index, text, choices });
  }

  /** Answers the question that is being asked. A missed one comes back later. */
  answer(choice: number): Given {
    const { index, choices } = this.asked!;
    const given = choices[choice];
    const isRight = given === this.list[index].right;
    this.asked = null;
    this.note({ index, given, isRight, choices });
    if (!isRight) this.queue.splice(RETURN_AFTER, 0, this.queue.shift()!);
    return this.log.at(-1)!;
  }

  /** Judges an answer that was put beside its question. A missed one keeps its place. */
  match(index: number, given: string): Given {
    this.note({ index, given, isRight: this.isRightFor(index, given) });
    return this.log.at(-1)!;
  }

  /** Returns a function that brings it back to this moment. */
  bookmark(): () => void {
    const { asked, rightCount } = this;
    const [queue, byIndex, { length }] = [[...this.queue], [...this.byIndex], this.log];
    return () => {
      Object.assign(this, { asked, rightCount, queue: [...queue], byIndex: [...byIndex] });
      this.log.length = length;
    };
  }

  private note(entry: Given): void {
    const { index, given, isRight } = entry;
    const before = this.byIndex[index];
    this.byIndex[index] = before
      ? { ...before, tries: before.tries + 1 }
      : { index, first: given, isRight, tries: 1 };
    if (isRight && !before) this.rightCount++;
    if (isRight) this.queue = this.queue.filter((other) => other !== index);
    this.log.push(Object.freeze(entry));
  }
}
