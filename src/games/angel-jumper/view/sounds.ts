import { clamp } from '../../../kit/rules.js';
import { arpeggio, type Cue, type Note, type Tune } from '../../../kit/view.js';
import {
  ANGEL_HEIGHT,
  FULL_POWER,
  PLATFORM_WIDTH,
  SCROLL_LINE,
  VIEW_HEIGHT,
  VIEW_WIDTH,
  type TickEvent,
  type World,
} from '../rules/world.js';

const HOP: Note[] = [{ pitch: 62, to: 77, length: 0.16, wave: 'sine' }];

export const SOUNDS: Record<TickEvent['type'], Note[]> = {
  floor: HOP,
  normal: HOP,
  spring: [{ pitch: 50, to: 96, length: 0.6 }],
  vanishing: [...HOP, { pitch: 96, to: 84, length: 0.3, volume: 0.3 }],
  breaking: arpeggio([48, 41, 36], 0.04, { wave: 'sawtooth', volume: 0.5 }),
  star: arpeggio([88, 93], 0.06, { length: 0.25, wave: 'sine' }),
  shield: arpeggio([67, 74, 79], 0.06, { length: 0.3 }),
  wings: arpeggio([65, 69, 72, 77, 81, 84], 0.05, { length: 0.4 }),
  stomp: [...HOP, { pitch: 55, to: 36, wave: 'square', volume: 0.5 }],
  saved: arpeggio([79, 74, 86], 0.07, { length: 0.3 }),
};

/** The author's sound that stands for each. */
export const CUES: Partial<Record<TickEvent['type'], Cue>> = {
  floor: 'move',
  normal: 'move',
  spring: 'move',
  vanishing: 'move',
  star: 'score',
  shield: 'score',
  wings: 'score',
  stomp: 'score',
};

const BEAT = 0.3;
/** A waltz in F, in bars of six half-beats: a bass note, then the melody, with 0 for a rest. */
const BARS = [
  [41, 72, 0, 77, 81, 0, 79],
  [38, 77, 0, 74, 69, 0, 0],
  [46, 70, 74, 77, 82, 0, 81],
  [48, 79, 0, 76, 72, 0, 0],
  [41, 72, 0, 77, 81, 0, 84],
  [46, 86, 0, 82, 77, 0, 74],
  [48, 76, 79, 84, 82, 0, 76],
  [41, 77, 0, 0, 0, 0, 0],
];

export const TUNE: Tune = {
  barSeconds: 6 * BEAT,
  bar(index) {
    const [bass, ...melody] = BARS[index % BARS.length];
    const chords = [0, 7, 12, 19, 12, 7].map((step) => bass + 12 + step);
    return [
      { pitch: bass, length: 1.8, volume: 0.4 },
      ...arpeggio(chords, BEAT, { length: 0.5, volume: 0.13 }),
      ...arpeggio(melody, BEAT, { length: 1, volume: 0.3, wave: 'sine' }),
    ].filter(({ pitch }) => pitch);
  },
};

/** Platforms this near the top of a jump are a long shot, and get a cue only if nothing else leads up. */
const LONG_SHOT = 40;
const JUMP_HEIGHT = 153;
const IN_LINE = 42;
const ENEMY_EARSHOT = 280;

/** The left edge of the platform to make for, as it will be when the angel comes down to it. */
function nextLanding({ angel, platforms, rising }: World): number | undefined {
  const peak = angel.y - (angel.vy * (angel.vy - 1)) / 2;
  const highest = ANGEL_HEIGHT + (angel.vy > 0 ? angel.y : peak);
  const lowest = VIEW_HEIGHT - Math.max(rising?.lag ?? 0, SCROLL_LINE - peak);
  const landings = platforms
    .filter(({ y, kind }) => y >= highest && y < lowest && kind !== 'breaking')
    .map(({ x: now, y, vx }) => {
      const drop = y - ANGEL_HEIGHT - peak;
      const ticks = Math.sqrt(2 * drop) - angel.vy;
      const x = clamp(now + vx * ticks, 0, VIEW_WIDTH - PLATFORM_WIDTH);
      return { x, drop, isInReach: Math.abs(x - angel.x) < IN_LINE + FULL_POWER * ticks };
    });
  const inReach = landings.filter(({ isInReach }) => isInReach);
  const easy = inReach.filter(({ drop }) => drop >= LONG_SHOT && drop < JUMP_HEIGHT);
  return (easy.pop() ?? inReach.pop() ?? landings.pop())?.x;
}

/** Notes that say where to land next. The pitch tells the side too, for one ear or one speaker. */
export function cuesFor(world: World): Note[] {
  const { angel, enemies } = world;
  const panTo = (x: number): number => clamp((x - angel.x) / PLATFORM_WIDTH, -1, 1);
  const notes: Note[] = enemies
    .filter(({ y }) => y < angel.y && y > angel.y - ENEMY_EARSHOT)
    .map(({ x }) => ({ pitch: 38, length: 0.2, wave: 'sawtooth', volume: 0.5, pan: panTo(x) }));
  const x = nextLanding(world);
  if (x === undefined) return notes;
  const pan = panTo(x);
  const isInLine = Math.abs(x - angel.x) < IN_LINE;
  return notes.concat(
    isInLine ? arpeggio([76, 76], 0.06, { length: 0.05 }) : { pitch: pan < 0 ? 60 : 88, pan },
  );
}
