/** The little that a room knows of the jigsaw, whose own code is in another bundle. */
import type { Puzzle } from '../../engine/puzzle.js';
import type { TableTypes } from '../../engine/room-table.js';
import type { Port } from '../../host/port.js';

export interface JigsawTypes extends TableTypes {
  action: { type: string; piece?: number; x?: number; y?: number };
  effect: { joined: number[] };
}

export type Jigsaw = Puzzle<JigsawTypes>;
export type Action = JigsawTypes['action'];
export type JigsawPort = Port<JigsawTypes, Jigsaw>;

/** A block at home can be picked up again; any other piece is locked there. */
export const locksPlaced = ({ options }: Jigsaw): boolean =>
  (options as { cut?: string }).cut !== 'blocks';

/** Dark enough for white text, and in an order that keeps neighbours apart. */
const COLORS = 'c2410c 1d4ed8 15803d be185d 6d28d9 0e7490 a16207 b91c1c 4d7c0f a21caf 0f766e 475569'
  .split(' ')
  .map((hex) => `#${hex}`);

export function colorOf(player: number): string {
  return COLORS[(player - 1) % COLORS.length];
}
