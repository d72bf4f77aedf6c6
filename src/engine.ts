import { quote, throwRangeError } from './core/field.js';
import type { Engine } from './core/game.js';
import { createHeadless, type HeadlessGame } from './core/headless.js';
import type { GameTypes } from './core/rules.js';
import { verifyRecord, type Verdict, type VerifyOptions } from './core/verify.js';
import { jumperEngine } from './games/angel-jumper/rules.js';
import { jigsawEngine } from './games/jigsaw-board/rules.js';
import { slidingEngine } from './games/sliding-puzzle/rules.js';
import { snakeEngine } from './games/snake-game/rules.js';
import { tileEngine } from './games/tile-puzzle/rules.js';

export { jumperPilot } from './games/angel-jumper/pilot.js';
export { solveSliding } from './games/sliding-puzzle/solver/solve.js';
export { snakePilot } from './games/snake-game/pilot/pilot.js';
export type { GameRecord } from './core/record.js';
export type { Verdict, VerifyOptions };

const engines = {
  'angel-jumper': jumperEngine,
  'jigsaw-board': jigsawEngine,
  'sliding-puzzle': slidingEngine,
  'snake-game': snakeEngine,
  'tile-puzzle': tileEngine,
};

export type GameName = keyof typeof engines;

type TypesOf<Name extends GameName> = (typeof engines)[Name] extends Engine<infer T> ? T : never;

function engineOf(game: string): Engine<GameTypes> {
  if (!Object.hasOwn(engines, game)) {
    throwRangeError(
      `There is no game ${quote(game)}. There are ${Object.keys(engines).join(', ')}.`,
    );
  }
  return engines[game as GameName] as unknown as Engine<GameTypes>;
}

/**
 * Deals a game with no DOM. `options` are the tag's rule properties and `seed`; `setup` stands in
 * for what a page would fix, such as a picture's shape. Throws a `RangeError` for bad ones.
 */
export function createGame<Name extends GameName>(
  game: Name,
  options: Record<string, unknown> = {},
  setup: object = {},
): HeadlessGame<TypesOf<Name>> {
  return createHeadless(engineOf(game) as unknown as Engine<TypesOf<Name>>, options, setup);
}

/** Replays a record, or its JSON, and gives the result that its inputs lead to. Never throws. */
export function verify(record: unknown, options?: VerifyOptions): Verdict {
  return verifyRecord(engineOf, record, options);
}
