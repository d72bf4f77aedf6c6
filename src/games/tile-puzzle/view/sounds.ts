import { arpeggio, type Note } from '../../../kit/view.js';

export const PICK: Note[] = [{ pitch: 67, to: 74, length: 0.07, volume: 0.6 }];
export const MOVE: Note[] = [{ pitch: 60, to: 50, length: 0.09 }];
export const REFUSE: Note[] = arpeggio([47, 45], 0.07, { length: 0.08 });

/** A chime for a tile that is right. It climbs a pentatonic scale as the picture fills. */
export function placed(progress: number): Note[] {
  const pitch = 72 + [0, 2, 4, 7, 9, 12][Math.floor(progress * 5)];
  return [...MOVE, ...arpeggio([pitch, pitch + 7], 0.06, { wave: 'sine', length: 0.3 })];
}
