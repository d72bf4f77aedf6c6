import type { TextController, Translate } from '../platform/text.js';
import type { Grid } from '../engine/grid.js';
import type { Puzzle } from '../engine/puzzle.js';
import type { Command, Readout } from './controls.js';
import { COMMON_WORDS, timeReadout } from './hud.js';
import * as icons from './icons.js';
import type { Result } from './content.js';

/** The `hud` words of every puzzle. */
export const PUZZLE_WORDS = [
  ...COMMON_WORDS,
  ...['moves', 'progress', 'hint', 'undo', 'redo', 'picture', 'solve', 'size', 'save', 'open'],
  'photo',
];

/** From this size on, a game is long enough to be worth a file. `pieces="100"` may cut fewer. */
const FILE_PIECES = 90;

export interface PuzzleTools {
  /** Whether the board takes no moves from the player now. */
  isIdle: boolean;
  /** Whether the picture is being looked at; undefined where there is none to show. */
  isPeeking?: boolean;
  /** Whether the player may have made a file of a larger puzzle than this one. */
  canPickSize: boolean;
  /** Whether the player stands to lose something by too many hints. */
  hasStake: boolean;
  run: Record<'hint' | 'undo' | 'redo' | 'picture' | 'solve' | 'save' | 'open', () => void>;
}

export function puzzleReadouts(game: Puzzle, text: TextController): Readout[] {
  const { t } = text;
  const isLimited = game.movesLeft < Infinity;
  const moves = text.number(isLimited ? game.movesLeft : game.moves);
  const percent = Math.floor(game.progress * 100);
  return [
    timeReadout(game, text),
    { id: 'moves', label: t(isLimited ? 'movesLeft' : 'moves'), value: moves, isTerm: isLimited },
    { id: 'progress', label: t('progress'), value: t('percent', { percent }), optional: true },
    { id: 'score', label: t('score'), value: text.number(game.score), optional: true },
  ];
}

export function puzzleCommands(
  game: Puzzle,
  { isIdle, isPeeking, canPickSize, hasStake, run }: PuzzleTools,
  t: Translate,
): Command[] {
  const tool = (id: keyof typeof run, icon: string, more: Partial<Command>): Command => ({
    id,
    icon,
    label: t(id),
    disabled: isIdle,
    run: run[id],
    ...more,
  });
  const { hintsLeft, assisted } = game;
  const count = hintsLeft < Infinity || (hasStake && !assisted) ? game.freeHints : undefined;
  const allowsHelp = game.options.hints !== 0;
  const file = { disabled: false, optional: game.difficulty.pieces < FILE_PIECES };
  return [
    allowsHelp &&
      tool('hint', icons.HINT, {
        keys: ['h'],
        rank: 3,
        label: count === undefined ? t('hint') : t('hintsLeft', { count }),
        // A limit that nobody will reach, such as `hints="1000000"`, has no room on a button.
        count: count! < 20_000 ? count : undefined,
        disabled: isIdle || (!hintsLeft && !game.hasHintForPosition),
      }),
    tool('undo', icons.UNDO, { keys: ['z', 'ctrl+z'], rank: 2, disabled: isIdle || !game.canUndo }),
    tool('redo', icons.REDO, {
      keys: ['y', 'ctrl+y', 'ctrl+shift+y', 'ctrl+shift+z'],
      rank: 8,
      disabled: isIdle || !game.canRedo,
    }),
    isPeeking !== undefined &&
      tool('picture', icons.PICTURE, { keys: ['v'], rank: 4, pressed: isPeeking }),
    allowsHelp && tool('solve', icons.CHECK, { optional: true }),
    tool('save', icons.SAVE, { ...file, label: t('saveFile') }),
    tool('open', icons.OPEN, {
      ...file,
      label: t('openFile'),
      optional: file.optional && !canPickSize,
    }),
  ].filter((control) => !!control);
}

export function puzzleResult(
  game: Puzzle,
  text: TextController,
): Pick<Result, 'title' | 'text' | 'stats'> {
  const { t } = text;
  const { phase, timeMs, moves, hints, score, assisted } = game;
  const isWin = phase === 'solved';
  const stats: Readout[] = [
    { id: 'timer', label: t('time'), value: text.exactTime(timeMs) },
    { id: 'moves', label: t('moves'), value: text.number(moves) },
  ];
  if (hints) stats.push({ id: 'hints', label: t('hints'), value: text.number(hints) });
  if (isWin && !assisted) {
    const scale = t('outOf', { most: 100 * game.difficulty.pieces });
    stats.push({ id: 'score', label: t('score'), value: text.number(score), scale });
  }
  return { title: t(isWin ? 'solved' : 'gameOver'), text: isWin ? '' : t('outOfMoves'), stats };
}

/** A game that `hasNoGrid` is told by its questions. */
export function puzzleSummary(game: Puzzle, text: TextController, hasNoGrid: boolean): string[] {
  const { t } = text;
  const { phase, options, setup, timeMs, moves, hints, quiz } = game;
  const { cols, rows } = { ...options, ...setup } as unknown as Grid;
  return [
    quiz && hasNoGrid
      ? t('questions.done', { done: quiz.count - quiz.queue.length, count: quiz.count })
      : t(phase === 'solved' ? 'lineSolved' : 'lineUnsolved', { cols, rows }),
    text.time(timeMs),
    t('moveCount', { count: moves }),
    hints ? t('hintCount', { count: hints }) : '',
  ];
}
