// Records of aimless play in all five games, with every kind of input in them.
import { dealWith, readOptions } from '../../src/engine/deal.js';
import { jumperEngine } from '../../src/games/angel-jumper/rules/index.js';
import { jigsawEngine } from '../../src/games/jigsaw-board/rules/index.js';
import { slidingEngine } from '../../src/games/sliding-puzzle/rules/index.js';
import { snakeEngine } from '../../src/games/snake-game/rules/index.js';
import { tileEngine } from '../../src/games/tile-puzzle/rules/index.js';
import { DIRECTIONS, createRandom, type Random } from '../../src/kit/rules.js';

export interface Player {
  name: string;
  engine: any;
  options: Record<string, unknown>;
  moves(random: Random): object[];
}

const jigsawMoves = ({ below }: Random): object[] => {
  const piece = below(36);
  return [
    { type: 'drop', piece, x: (piece % 6) + 0.5, y: Math.floor(piece / 6) + 0.5 },
    { type: 'drop', piece, x: (piece % 6) - 2, y: Math.floor(piece / 6) - 1 },
    { type: 'turn', piece },
    { type: 'shift', pieces: [piece, below(36)], dx: 1, dy: -1 },
    { type: 'tray', pieces: [piece], name: below(2) ? 'Sky' : null },
    { type: 'tidy' },
  ];
};

export const PUZZLE_PLAYERS: Player[] = [
  {
    name: 'tile-puzzle',
    engine: tileEngine,
    options: { size: 5, rotate: true, lock: true },
    moves: ({ below }) => [
      { type: 'swap', a: below(25), b: below(25) },
      { type: 'turn', cell: below(25) },
    ],
  },
  {
    name: 'sliding-puzzle',
    engine: slidingEngine,
    options: { size: 3 },
    moves: ({ below }) => [{ type: 'slide', cell: below(9) }],
  },
  { name: 'jigsaw-board', engine: jigsawEngine, options: { size: 6 }, moves: jigsawMoves },
  {
    name: 'jigsaw-board in blocks',
    engine: jigsawEngine,
    options: { size: 6, cut: 'blocks', rotate: true },
    moves: jigsawMoves,
  },
];

export const ARCADE_PLAYERS: Player[] = [
  {
    name: 'snake-game',
    engine: snakeEngine,
    options: { size: 14, mode: 'wrap obstacles portals feast bonus runaway poison zen rival' },
    moves: () => DIRECTIONS.map((to) => ({ type: 'steer', to })),
  },
  {
    name: 'angel-jumper',
    engine: jumperEngine,
    options: { mode: 'wrap powerups crumble storm' },
    moves: () => ['left', 'right', 'none'].map((to) => ({ type: 'steer', to })),
  },
];

export function playAtRandom({ engine, options, moves }: Player, seed: string, turns: number) {
  const game = engine.create(dealWith(engine.rules, seed, readOptions(engine.rules, options), {}));
  const random = createRandom(seed, 'player');
  for (let turn = 0; turn < turns; turn++) {
    game.advanceTo(game.stamp + random.below(8));
    const choices = moves(random);
    const code = 'UURH'[random.below(30)];
    if (!code) game.act(choices[random.below(choices.length)], !random.below(200));
    else if (game.isRealTime) game.send('S', random.below(2));
    else for (let times = 1 + random.below(6); times--;) game.send(code);
  }
  return game;
}
