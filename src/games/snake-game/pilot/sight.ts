export type Point = readonly [x: number, y: number];

export const HEADINGS = ['up', 'right', 'down', 'left'] as const;
export type Heading = (typeof HEADINGS)[number];

/** The part of the game's public state that the pilot reads. */
export interface Sight {
  readonly rows: number;
  readonly cols: number;
  readonly tick: number;
  readonly heading: Heading;
  readonly snake: readonly Point[];
  readonly food: readonly Point[];
}
