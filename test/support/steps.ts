/** What a test page may ask of the program that drives its browser. */

export type Button = 'left' | 'middle' | 'right';

/** One act of real input. Coordinates are CSS pixels in the top page's viewport. */
export type Step =
  | { do: 'move'; x: number; y: number }
  | { do: 'down' | 'up'; button: Button }
  | { do: 'wheel'; x: number; y: number; dx: number; dy: number }
  | { do: 'keyDown' | 'keyUp'; key: string }
  | { do: 'touchStart' | 'touchMove'; finger: number; x: number; y: number }
  | { do: 'touchEnd'; finger: number }
  | { do: 'touchCancel' }
  | { do: 'release' };

export interface Media {
  colorScheme?: 'light' | 'dark';
  reducedMotion?: 'reduce' | 'no-preference';
  forcedColors?: 'active' | 'none';
}

export interface Viewport {
  width: number;
  height: number;
  pixelRatio?: number;
}

export const DEFAULT_VIEWPORT = { width: 1024, height: 768 };
