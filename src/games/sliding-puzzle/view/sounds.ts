import { range } from '../../../kit/rules.js';
import type { Note } from '../../../kit/view.js';

export const STUCK: Note[] = [{ pitch: 45, to: 41, length: 0.08 }];

/** A wooden knock for each tile of a line, and a chime if one has come home. */
export function slid(count: number, isHome: boolean): Note[] {
  const knock = (i: number): Note => ({ pitch: 62 + 2 * i, to: 50, at: i * 0.03, length: 0.07 });
  const chime: Note = { pitch: 84, at: 0.05, length: 0.2, wave: 'sine', volume: 0.4 };
  return [...range(Math.min(count, 4)).map(knock), ...(isHome ? [chime] : [])];
}
