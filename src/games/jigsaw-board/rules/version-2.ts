import { isIndex, type Applied, type PuzzleRules } from '../../../kit/rules.js';
import { swapBlocks } from './blocks.js';
import { gather, sortIntoTrays, unpack } from './packing.js';
import type { JigsawAction, JigsawTypes } from './types.js';
import { MOVE_WORK, isLength, version1 } from './version-1.js';
import type { World } from './world.js';

const MAX_SORTED_TRAYS = 20;

/** A list of pieces and a tray's name, checked as version 1 checks them. */
function readTray(
  world: World,
  pieces: unknown,
  name?: unknown,
): { pieces: number[]; name: string | null } | undefined {
  const action = version1.readAction({ type: 'tray', pieces, name }, world);
  return action?.type === 'tray' ? action : undefined;
}

function readSort(world: World, lists: unknown, names: unknown): JigsawAction | undefined {
  if (!Array.isArray(lists) || !Array.isArray(names)) return undefined;
  if (!names.length || names.length > MAX_SORTED_TRAYS || names.length !== lists.length) return;
  const sort = { type: 'sort' as const, pieces: [] as number[][], names: [] as string[] };
  for (let i = 0; i < names.length; i++) {
    const tray = readTray(world, lists[i], names[i]);
    if (!tray?.name) return undefined;
    sort.pieces.push(tray.pieces);
    sort.names.push(tray.name);
  }
  return sort;
}

function readAction(action: Record<string, unknown>, world: World): JigsawAction | undefined {
  const { type, piece, other, x, y } = action;
  if (type === 'sort') return readSort(world, action.pieces, action.names);
  if (type === 'swap') {
    const count = world.groups.length;
    return isIndex(piece, count) && isIndex(other, count) ? { type, piece, other } : undefined;
  }
  if (type !== 'unpack' && type !== 'gather') return version1.readAction(action, world);
  const pieces = readTray(world, action.pieces)?.pieces;
  if (type === 'unpack') return pieces && { type, pieces };
  if (!pieces || !isLength(x) || !isLength(y)) return undefined;
  const at = world.table.confine(x, y);
  return { type, pieces, x: at[0], y: at[1] };
}

function withMoveWork(applied?: Applied<JigsawTypes>): Applied<JigsawTypes> | undefined {
  return applied && { ...applied, work: (applied.work ?? 0) + MOVE_WORK };
}

/** Version 1 with four more actions. The deals, and what the older actions do, are the same. */
export const version2: PuzzleRules<JigsawTypes> = {
  ...version1,
  version: 2,
  addsTo: version1,
  codes: {
    ...version1.codes,
    sort: ['o', 'pieces', 'names'],
    unpack: ['u', 'pieces'],
    gather: ['g', 'pieces', 'x', 'y'],
    swap: ['w', 'piece', 'other'],
  },
  readAction,
  apply(world, action, movesLeft) {
    switch (action.type) {
      case 'sort':
        return withMoveWork(sortIntoTrays(world, action.pieces, action.names));
      case 'unpack':
        return withMoveWork(unpack(world, action.pieces));
      case 'gather':
        return withMoveWork(gather(world, action.pieces, [action.x, action.y]));
      case 'swap':
        return withMoveWork(swapBlocks(world, action.piece, action.other));
      default:
        return version1.apply(world, action, movesLeft);
    }
  },
};
