import { passField } from '../../../src/wrappers/series/pass-field.js';
import { defaultPassMark, type Setup } from '../setup.js';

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
