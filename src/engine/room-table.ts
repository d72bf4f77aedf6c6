/** A jigsaw as it stands, as plain data, so that a room is opened without playing its moves again. */
import type { Engine, Game } from './game.js';
import { Playback } from './playback.js';
import type { Puzzle, PuzzleTypes } from './puzzle.js';
import { CLOCK, type GameRecord } from './record.js';

/** Pieces that move as one. `x` and `y` are the centre of the piece `id`. */
export interface Group {
  readonly id: number;
  readonly members: number[];
  x: number;
  y: number;
  turn: number;
  z: number;
  placed: boolean;
  tray: string | null;
}

/** All of the jigsaw's world that a move can change. */
export interface TableTypes extends PuzzleTypes {
  world: { groups: Group[]; slots: Int32Array; groupCount: number; loose: number; top: number };
}

type Packed = [
  x: number,
  y: number,
  turn: number,
  z: number,
  placed: number,
  tray: string | 0,
  ...members: number[],
];

export interface TableState {
  /** The first member of each is its `id`. */
  groups: Packed[];
  /** The cells that hold a block, each with its block. */
  slots: [number, number][];
  world: Omit<TableTypes['world'], 'groups' | 'slots'>;
  game: Pick<Game<TableTypes>, 'phase' | 'reason' | 'moves' | 'hints' | 'timeMs' | 'assisted'> & {
    work: number;
  };
}

export function packTable<T extends TableTypes>(puzzle: Puzzle<T>): TableState {
  const { phase, reason, moves, hints, timeMs, assisted, work } = puzzle;
  const { groups, slots, groupCount, loose, top } = puzzle.world;
  const state: TableState = {
    groups: [],
    slots: [],
    world: { groupCount, loose, top },
    game: { phase, reason, moves, hints, timeMs, assisted, work },
  };
  groups.forEach(({ id, members, x, y, turn, z, placed, tray }, piece) => {
    if (id === piece) state.groups.push([x, y, turn, z, +placed, tray ?? 0, ...members]);
    if (slots[piece] >= 0) state.slots.push([piece, slots[piece]]);
  });
  return state;
}

/** The game that `record` leads to, given where it leads. It has nothing to undo. */
export function unpackTable<T extends TableTypes>(
  engine: Engine<T, Puzzle<T>>,
  record: GameRecord,
  state: TableState,
): Puzzle<T> {
  const { game } = new Playback(engine, record);
  const { groups, slots } = Object.assign(game.world, state.world);
  for (const packed of state.groups) {
    const group = groups[packed[6]];
    [group.x, group.y, group.turn, group.z] = packed;
    group.placed = !!packed[4];
    group.tray = packed[5] || null;
    for (let i = 7; i < packed.length; i++)
      (groups[packed[i] as number] = group).members.push(packed[i] as number);
  }
  for (const [cell, block] of state.slots) slots[cell] = block;
  for (const input of record.inputs) if (input[1] !== CLOCK) game.inputs.push(input);
  game.needsVersion(record.rules);
  return Object.assign(game, state.game);
}

/** How many pieces each player has joined. */
export class Joins extends Map<number, number> {
  /** Call after each input. */
  credit<T extends TableTypes>(player: number, { progress, world }: Puzzle<T>): void {
    let gained = Math.round(progress * world.groups.length);
    for (const joins of this.values()) gained -= joins;
    if (gained) this.set(player, (this.get(player) ?? 0) + gained);
  }
}
