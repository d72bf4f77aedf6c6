import { piecesNamed } from '../../../src/engine/room-protocol.js';
import type { JigsawAction } from '../../../src/games/jigsaw-board/rules/index.js';
import { offset } from '../../../src/games/jigsaw-board/rules/world.js';
import type { Table } from './table.js';

/** How a page shows a group: its turn and, if that is known, where one of its pieces lies. */
interface Pose {
  turn: number;
  at?: { piece: number; x: number; y: number };
}

/** How a page shows the groups whose moves came late, until it has seen more than `seen` inputs. */
export interface Unstored {
  seen: number;
  poses: Map<number, Pose>;
}

/**
 * One message's moves of pieces that someone else has moved since their page last heard. Such a move
 * counts only if it locks or joins its piece.
 */
export class LateMoves {
  readonly #wonBack = new Set<number>();
  unstored?: Unstored;

  /** `before` is left as it is, since a message that fails to be stored comes again. */
  constructor(
    readonly table: Table,
    readonly player: number,
    before?: Unstored,
  ) {
    this.unstored = before && { ...before, poses: new Map(before.poses) };
  }

  isLate(action: JigsawAction, seen: number): boolean {
    const { table, player } = this;
    return piecesNamed(action).some(
      (piece) =>
        !this.#wonBack.has(table.groupOf(piece)!) && table.isMovedSince(piece, seen, player),
    );
  }

  /** Brings the piece to where its page shows it. Returns whether that has locked or joined it. */
  place(action: JigsawAction, seen: number, make: (step: JigsawAction) => boolean): boolean {
    const { world } = this.table.game;
    const { loose } = world;
    for (const step of this.#stepsFor(action, seen)) {
      if (!make(step)) break;
      // Every lock and every join leaves fewer loose groups.
      if (world.loose >= loose) continue;
      for (const piece of piecesNamed(action)) this.#wonBack.add(this.table.groupOf(piece)!);
      return true;
    }
    return false;
  }

  #stepsFor(action: JigsawAction, seen: number): JigsawAction[] {
    const { world, options } = this.table.game;
    if (action.type === 'swap') return [action];
    if (action.type !== 'drop' && (action.type !== 'turn' || !options.rotate)) return [];
    const { turn, at } = this.#poseAfter(action, seen);
    if (!at) return [];
    const turns = (turn - world.groups[at.piece].turn) & 3;
    const turning = Array<JigsawAction>(turns).fill({ type: 'turn', piece: at.piece });
    return [...turning, { type: 'drop', ...at }];
  }

  /** The pose after a drop or a turn. It is remembered, since the page's next move builds on it. */
  #poseAfter(action: JigsawAction & { piece: number }, seen: number): Pose {
    const { piece } = action;
    if (this.unstored?.seen !== seen) this.unstored = { seen, poses: new Map() };
    const { poses } = this.unstored;
    const group = this.table.groupOf(piece)!;
    let { turn, at } = poses.get(group) ?? this.#poseSeen(piece, seen);
    if (action.type === 'drop') at = { piece, x: action.x, y: action.y };
    else {
      const [dx, dy] = offset(this.table.game.world, at?.piece ?? piece, piece, turn);
      at &&= { piece, x: at.x + dx, y: at.y + dy };
      turn = (turn + 1) % 4;
    }
    poses.set(group, { turn, at });
    return { turn, at };
  }

  /** The pose in the first `seen` inputs and the player's own, as far as drops and turns tell it. */
  #poseSeen(piece: number, seen: number): Pose {
    const { game, by } = this.table;
    const { inputs, world, options } = game;
    const group = world.groups[piece];
    const pose: Pose = { turn: group.turn };
    if (!options.rotate) return pose;
    let seeksPlace = true;
    for (let index = by.length - 1; index >= seen || (index >= 0 && seeksPlace); index--) {
      const input = inputs[index];
      const [code, named] = [input[1], input[2] as number];
      if ((code !== 'd' && code !== 't') || world.groups[named] !== group) continue;
      if (index >= seen && by[index] !== this.player) {
        if (code === 't') pose.turn = (pose.turn + 3) % 4;
      } else if (seeksPlace && (code === 'd' || named !== piece)) {
        // A turn leaves only the piece that it is about in its place.
        if (named === piece) pose.at = { piece, x: input[3] as number, y: input[4] as number };
        seeksPlace = false;
      }
    }
    return pose;
  }
}
