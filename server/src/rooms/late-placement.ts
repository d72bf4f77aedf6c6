/** A move whose piece someone else has moved meanwhile still counts, if it locks or joins that piece. */
import type { JigsawAction } from '../../../src/games/jigsaw-board/rules/index.js';
import { offset } from '../../../src/games/jigsaw-board/rules/world.js';
import type { Sender } from './senders.js';
import type { Table } from './table.js';

/** How a page shows a group: its turn and, if that is known, where one of its pieces lies. */
export interface Pose {
  turn: number;
  at?: { piece: number; x: number; y: number };
}

export interface LateMove {
  action: JigsawAction;
  player: number;
  seen: number;
  sender: Sender;
}

/** The pose in the first `seen` inputs and the player's own, as far as drops and turns tell it. */
function poseSeen(table: Table, piece: number, { player, seen }: LateMove): Pose {
  const { inputs, world, options } = table.game;
  const group = world.groups[piece];
  const pose: Pose = { turn: group.turn };
  if (!options.rotate) return pose;
  let isPlaceKnown = true;
  for (let index = inputs.length - 1; index >= seen || (index >= 0 && isPlaceKnown); index--) {
    const input = inputs[index];
    const [code, named] = [input[1], input[2] as number];
    if ((code !== 'd' && code !== 't') || world.groups[named] !== group) continue;
    if (index >= seen && table.by[index] !== player) {
      if (code === 't') pose.turn = (pose.turn + 3) % 4;
    } else if (isPlaceKnown && (code === 'd' || named !== piece)) {
      // A turn leaves only the piece that it is about in its place.
      if (named === piece) pose.at = { piece, x: input[3] as number, y: input[4] as number };
      isPlaceKnown = false;
    }
  }
  return pose;
}

/** The pose after a drop or a turn. It is remembered, since the page's next move builds on it. */
function poseAfter(table: Table, move: LateMove, action: JigsawAction & { piece: number }): Pose {
  const { sender, seen } = move;
  const { piece } = action;
  if (sender.unstored?.seen !== seen) sender.unstored = { seen, poses: new Map() };
  const { poses } = sender.unstored;
  const group = table.groupOf(piece)!;
  let { turn, at } = poses.get(group) ?? poseSeen(table, piece, move);
  if (action.type === 'drop') at = { piece, x: action.x, y: action.y };
  else {
    const [dx, dy] = offset(table.game.world, at?.piece ?? piece, piece, turn);
    at &&= { piece, x: at.x + dx, y: at.y + dy };
    turn = (turn + 1) % 4;
  }
  poses.set(group, { turn, at });
  return { turn, at };
}

/** The moves that would bring the piece, from where it is now, to where its page shows it. */
export function stepsTo(table: Table, move: LateMove): JigsawAction[] {
  const { action } = move;
  const { world, options } = table.game;
  if (action.type === 'swap') return [action];
  if (action.type !== 'drop' && (action.type !== 'turn' || !options.rotate)) return [];
  const { turn, at } = poseAfter(table, move, action);
  if (!at) return [];
  const turns = (turn - world.groups[at.piece].turn) & 3;
  const turning = Array<JigsawAction>(turns).fill({ type: 'turn', piece: at.piece });
  return [...turning, { type: 'drop', ...at }];
}
