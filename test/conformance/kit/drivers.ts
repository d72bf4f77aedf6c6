/**
 * All that the conformance suite knows of each game. A new game joins the suite with one entry
 * here. Drivers read only the public contract, and also run in pages that Node drives.
 */
import { jumperPilot, snakePilot, solveSliding } from '../../../src/engine.js';

/** An element as a page's own script sees it. */
export type Game = HTMLElement & Record<string, any>;

type State = Record<string, any>;
type Action = Record<string, unknown>;
type Point = { x: number; y: number };

/** One move, and the drag that makes it. */
export interface Move {
  action: Action;
  from: Point;
  to: Point;
  /** Whether the game answers while the pointer is still down, and not when it is let go. */
  isHeld?: boolean;
  isMade(): boolean;
}

export interface Driver {
  tag: string;
  isPuzzle: boolean;
  /** Attributes for a small game that takes over three moves to win, and that waiting cannot lose. */
  steady: string;
  /** Attributes for a game that repeating `next` soon ends. */
  brief: string;
  /** Attributes for a game that `bot` soon wins. */
  winnable: string;
  /** A rule attribute: spellings of one value, and a different value. */
  rule: { name: string; spellings: string[]; other: string };
  /** Values of the game's own attributes, for the monkey. */
  values: Record<string, string[]>;
  /** Something that plays to win through `act()`. */
  bot(): (state: any) => Action | undefined;
  /** A legal move; in a puzzle, one toward the end. */
  next(game: Game): Move;
  /** Keys that make a move in a game that has just begun. */
  keys(state: State): string[];
  /** Whether a key or pointer still acts on the game, where that shows in the state. */
  isSteering?(state: State): boolean;
}

export const middle = ({ x, y, width, height }: DOMRect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export const boardOf = (game: Game): HTMLElement =>
  game.shadowRoot!.querySelector('[part~=board]')!;

/** A drag across the board's middle, by these shares of its size. */
function stroke(game: Game, dx: number, dy: number): { from: Point; to: Point } {
  const box = boardOf(game).getBoundingClientRect();
  const from = middle(box);
  return { from, to: { x: from.x + dx * box.width, y: from.y + dy * box.height } };
}

function steer(game: Game, to: string, dx: number, dy: number): Move {
  const count = () => game.save().inputs.filter((input: unknown[]) => input[2] === to).length;
  const before = count();
  return {
    action: { type: 'steer', to },
    ...stroke(game, dx, dy),
    isHeld: true,
    isMade: () => count() > before,
  };
}

function nextSwap({ tiles }: State) {
  const b = tiles.findIndex((home: number, cell: number) => home !== cell);
  return { type: 'swap', a: tiles.indexOf(b), b };
}

function nextSlide({ tiles, cols }: State) {
  return { type: 'slide', cell: solveSliding(tiles, cols, { maxNodes: 20_000 }).cells[0] };
}

function nextDrop({ pieces, cols }: State) {
  const piece = pieces.findIndex(({ placed }: State) => !placed);
  return { type: 'drop', piece, x: (piece % cols) + 0.5, y: Math.floor(piece / cols) + 0.5 };
}

export const SIZE = {
  name: 'size',
  spellings: ['6x5', ' 6 X 5 ', '6×5', '6*5', '“６x５”', '6.0x5'],
  other: '7',
};
export const PUZZLE_VALUES = {
  size: ['2', '3x2', '4'],
  'move-limit': ['1', '5'],
  hints: ['0', '2'],
};
const ARCADE_VALUES = { goal: ['10', '50'], speed: ['0,5', '10'], autopilot: ['', 'false'] };

export const DRIVERS: Driver[] = [
  {
    tag: 'tile-puzzle',
    isPuzzle: true,
    steady: 'size="3"',
    brief: 'size="3x2"',
    winnable: 'size="3x2"',
    rule: SIZE,
    values: { ...PUZZLE_VALUES, swap: ['neighbors'], rotate: [''], lock: [''], preview: ['0.1s'] },
    bot: () => nextSwap,
    next(game) {
      const action = nextSwap(game.state);
      const [from, to] = [action.a, action.b].map((cell) => middle(game.rectOf({ cell })));
      return { action, from, to, isMade: () => game.state.tiles[action.b] === action.b };
    },
    keys: () => ['Enter', 'ArrowRight', 'Enter'],
  },
  {
    tag: 'sliding-puzzle',
    isPuzzle: true,
    steady: 'size="3" scramble="8"',
    brief: 'size="3" scramble="5"',
    winnable: 'size="3" scramble="5"',
    rule: SIZE,
    values: {
      ...PUZZLE_VALUES,
      size: ['2', '3x2', '3'],
      board: ['1 2 / 0 3'],
      numbers: [''],
      scramble: ['1', '4'],
    },
    bot: () => nextSlide,
    next(game) {
      const action = nextSlide(game.state);
      const cells = [action.cell, game.state.tiles.indexOf(0)];
      const [from, to] = cells.map((cell) => middle(game.rectOf({ cell })));
      return { action, from, to, isMade: () => game.state.tiles[action.cell] === 0 };
    },
    keys: ({ tiles, cols }) => [tiles.indexOf(0) < cols ? 'ArrowUp' : 'ArrowDown'],
  },
  {
    tag: 'jigsaw-board',
    isPuzzle: true,
    steady: 'size="3x2"',
    brief: 'size="2"',
    winnable: 'size="2"',
    rule: SIZE,
    values: {
      ...PUZZLE_VALUES,
      pieces: ['2', '30'],
      cut: ['wavy', 'shards', 'blocks'],
      rotate: [''],
      ghost: [''],
      mystery: [''],
      strip: ['on', 'off'],
    },
    bot: () => nextDrop,
    next(game) {
      const action = nextDrop(game.state);
      const { piece } = action;
      const [from, to] = [{ piece }, { cell: piece }].map((target) => middle(game.rectOf(target)));
      return { action, from, to, isMade: () => game.state.pieces[piece].placed };
    },
    keys: () => ['Enter', 'ArrowRight', 'Enter'],
  },
  {
    tag: 'snake-game',
    isPuzzle: false,
    steady: 'size="12" mode="wrap zen"',
    brief: 'size="8" speed="2"',
    winnable: 'size="8" goal="20"',
    rule: SIZE,
    values: {
      ...ARCADE_VALUES,
      size: ['5', '20x8'],
      mode: ['wrap feast', 'duel', 'rival portals', 'poison obstacles bonus runaway'],
    },
    bot: snakePilot,
    next(game) {
      const { turns, heading } = game.state;
      const isLevel = /left|right/.test(turns.at(-1) ?? heading);
      return isLevel ? steer(game, 'up', 0, -0.3) : steer(game, 'right', 0.3, 0);
    },
    keys: () => ['ArrowUp'],
  },
  {
    tag: 'angel-jumper',
    isPuzzle: false,
    steady: 'speed="0.25"',
    brief: 'speed="4"',
    winnable: 'goal="8"',
    rule: {
      name: 'mode',
      spellings: ['wrap storm', ' Storm,WRAP ', '“storm, wrap”'],
      other: 'crumble',
    },
    values: {
      ...ARCADE_VALUES,
      mode: ['wrap crumble', 'adventure', 'storm powerups'],
      course: ['rising', 'classic'],
      sprite: ['data:,broken'],
    },
    bot: jumperPilot,
    next(game) {
      const goesLeft = (game.state.steer || game.state.angel.x - 127) > 0;
      return goesLeft ? steer(game, 'left', -0.45, 0) : steer(game, 'right', 0.45, 0);
    },
    keys: () => ['ArrowLeft'],
    isSteering: ({ steer }) => steer !== 0,
  },
];
