import { throwRangeError } from '../field.js';
import { rulesOf, type Engine, type Game } from '../game.js';
import type { Applied } from '../move-stack.js';
import { Playback } from '../playback.js';
import type { Puzzle, PuzzleTypes } from '../puzzle.js';
import type { RecordSource } from '../record.js';
import type { GameTypes } from '../rules.js';
import { LeanMoveStack } from './lean-move-stack.js';
import { WORK, type WorkMeter } from './work.js';

/** Bounds what a stranger's record of huge group moves can cost, where no `maxWork` is given. */
export const MAX_PIECES = 50_000_000;

export interface PlayLimits {
  meter: WorkMeter;
  maxPieces: number;
  maxTicks?: number;
}

/** Plays a stranger's record to its end, within limits, and keeps no more of it than that needs. */
export function playWithin(
  { meter, maxPieces, maxTicks }: PlayLimits,
  engine: Engine<GameTypes>,
  record: RecordSource,
): Game<GameTypes> {
  const dealWork = meter.spendOnDeal(rulesOf(engine.versions, record.rules), record);
  const playback = new Playback(engine, record, maxTicks);
  const { game } = playback;
  const puzzle = game.isRealTime ? undefined : (game as unknown as Puzzle<PuzzleTypes>);
  if (puzzle) {
    const onRepeat = (applied?: Applied<PuzzleTypes>): void =>
      meter.spend(applied ? WORK.input + (applied.work ?? 1) : dealWork);
    puzzle.done = new LeanMoveStack(puzzle, record, onRepeat);
  } else meter.spend(playback.end * WORK.tick);

  for (let pieces = 0; playback.position < record.inputs.length;) {
    playback.step();
    // Nobody will save this game, so it need not write its own record.
    game.inputs.pop();
    if (!puzzle) continue;
    meter.spend(puzzle.work - pieces);
    pieces = puzzle.work;
    if (pieces > maxPieces) throwRangeError(`The record moves more than ${maxPieces} pieces.`);
  }
  return game;
}
