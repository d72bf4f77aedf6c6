import type { PuzzleTypes } from '../../../kit/rules.js';
import type { JigsawOptions, JigsawValues, Setup } from './options.js';
import type { World } from './world.js';

export type JigsawAction =
  | { type: 'drop'; piece: number; x: number; y: number }
  | { type: 'turn'; piece: number }
  | { type: 'shift'; pieces: number[]; dx: number; dy: number }
  | { type: 'tray'; pieces: number[]; name: string | null }
  | { type: 'tidy' }
  | { type: 'sort'; pieces: number[][]; names: string[] }
  | { type: 'unpack'; pieces: number[] }
  | { type: 'gather'; pieces: number[]; x: number; y: number }
  | { type: 'swap'; piece: number; other: number };

export interface JigsawPiece {
  /** The centre, in cells from the board's top left. */
  x: number;
  y: number;
  /** Quarter turns clockwise. */
  turn: number;
  /** The same number for pieces that are joined. */
  group: number;
  /** Whether it is at home, and upright. */
  placed: boolean;
  /** The name of the tray that it is in. */
  tray: string | null;
}

export interface JigsawTypes extends PuzzleTypes {
  values: JigsawValues;
  options: JigsawOptions;
  setup: Setup;
  world: World;
  action: JigsawAction;
  snapshot: { rows: number; cols: number; pieces: JigsawPiece[] };
  effect: { joined: number[]; seated: boolean };
}
