import { throwRangeError } from '../field.js';
import { rulesOf, type Engine, type Game } from '../game.js';
import type { Grid } from '../grid.js';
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

  const { cols = 0, rows = 0 } = (puzzle ? {} : game.options) as Partial<Grid>;
  // Each answer draws the next choices from the whole list, and a snake lays them out on its whole board.
  const answerWork = (game.quiz?.list.length ?? 0) + cols * rows;
  for (let pieces = 0, answers = 0; playback.position < record.inputs.length;) {
    playback.step();
    // Nobody will save this game, so it need not write its own record.
    game.inputs.pop();
    if (game.quiz) {
      meter.spend((game.quiz.log.length - answers) * answerWork * WORK.answer);
      answers = game.quiz.log.length;
      if (answers * answerWork > maxPieces) throwRangeError('The record has too many answers.');
    }
    if (!puzzle) continue;
    meter.spend(puzzle.work - pieces);
    pieces = puzzle.work;
    if (pieces > maxPieces) throwRangeError(`The record moves more than ${maxPieces} pieces.`);
  }
  return game;
}
