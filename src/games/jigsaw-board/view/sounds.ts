import type { Note } from '../../../kit/view.js';
import type { JigsawAction, JigsawTypes } from '../rules/index.js';

export const PICK_UP: Note[] = [{ pitch: 62, to: 69, length: 0.05, wave: 'sine', volume: 0.4 }];
export const REFUSED: Note[] = [{ pitch: 47, to: 43, length: 0.16 }];

const PUT_DOWN: Note[] = [{ pitch: 52, to: 40, length: 0.07, wave: 'sine' }];
const TURN: Note[] = [{ pitch: 67, to: 74, length: 0.06, volume: 0.4 }];
const CLICK: Note[] = [
  { pitch: 100, to: 80, length: 0.02, wave: 'square', volume: 0.45 },
  { pitch: 60, to: 45, at: 0.012, length: 0.06, volume: 1.2 },
];
const SCALE = [72, 74, 76, 79, 81, 84, 86, 88];

/** A join clicks, with a chime that climbs as the puzzle fills. */
export function soundOf(
  action: JigsawAction,
  effect: JigsawTypes['effect'] | undefined,
  progress: number,
): Note[] {
  if (effect?.joined.length) {
    const pitch = SCALE[Math.floor(progress * (SCALE.length - 1))];
    return [...CLICK, { pitch, at: 0.03, length: 0.3, wave: 'sine', volume: 0.35 }];
  }
  return action.type === 'turn' ? TURN : effect?.seated ? CLICK : PUT_DOWN;
}
