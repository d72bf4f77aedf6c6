import { passField } from '../../src/wrappers/series/pass-field.js';
import { gamesOf, type Setup } from './setup.js';

/** Only first answers count, so with questions a mark of 100 would fail a pupil for one slip. */
export function defaultPassMark(setup: Setup): number {
  return gamesOf(setup).some(({ attributes }) => attributes.questions?.trim()) ? 60 : 100;
}

/** What the author has typed as the pass mark, or why it is refused. */
export function passMarkOf(setup: Setup): { passMark: number; problem?: string } {
  const { extras } = setup;
  const usual = defaultPassMark(setup);
  try {
    return { passMark: extras.pass?.trim() ? passField.parse(extras.pass)! : usual };
  } catch {
    const problem = `The pass mark “${extras.pass}” is not a whole number from 0 to 100, such as 80.`;
    return { passMark: usual, problem };
  }
}
