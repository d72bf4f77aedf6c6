import { passField } from '../../../src/wrappers/series/pass-field.js';
import type { Setup } from '../setup.js';

export const DEFAULT_PASS_MARK = 100;

/** What the author has typed as the pass mark, or why it is refused. */
export function passMarkOf({ extras }: Setup): { passMark: number; problem?: string } {
  try {
    return { passMark: extras.pass?.trim() ? passField.parse(extras.pass)! : DEFAULT_PASS_MARK };
  } catch {
    const problem = `The pass mark “${extras.pass}” is not a whole number from 0 to 100, such as 80.`;
    return { passMark: DEFAULT_PASS_MARK, problem };
  }
}
