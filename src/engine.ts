import { quote, throwRangeError } from './engine/field.js';
import type { Engine } from './engine/game.js';
import { createHeadless, type HeadlessGame } from './engine/headless.js';
import { learnAsking } from './engine/questions/field.js';
import type { GameTypes } from './engine/rules.js';
import { verifyRecord, type Verdict, type VerifyOptions } from './engine/verify.js';
import { jumperEngine } from './games/angel-jumper/rules/index.js';
import { askingRules as jumperAsking } from './games/angel-jumper/rules/questions.js';
import { jigsawEngine } from './games/jigsaw-board/rules/index.js';
import { askingRules as jigsawAsking } from './games/jigsaw-board/rules/questions.js';
import { slidingEngine } from './games/sliding-puzzle/rules/index.js';
import { askingRules as slidingAsking } from './games/sliding-puzzle/rules/questions.js';
import { snakeEngine } from './games/snake-game/rules/index.js';
import { askingRules as snakeAsking } from './games/snake-game/rules/questions/index.js';
import { tileEngine } from './games/tile-puzzle/rules/index.js';
import { askingRules as tileAsking } from './games/tile-puzzle/rules/questions.js';

export { jumperPilot } from './games/angel-jumper/assist/pilot.js';
export { solveSliding } from './games/sliding-puzzle/assist/solve.js';
export { snakePilot } from './games/snake-game/assist/pilot.js';
export type { GameRecord } from './engine/record.js';
export type { Verdict, VerifyOptions };

const engines = {
  'angel-jumper': learnAsking(jumperEngine, jumperAsking),
  'jigsaw-board': learnAsking(jigsawEngine, jigsawAsking),
  'sliding-puzzle': learnAsking(slidingEngine, slidingAsking),
  'snake-game': learnAsking(snakeEngine, snakeAsking),
  'tile-puzzle': learnAsking(tileEngine, tileAsking),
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
 * for what a page would fix, such as a picture's shape; `version` picks older rules than the newest.
 * Throws a `RangeError` for bad ones.
 */
export function createGame<Name extends GameName>(
  game: Name,
  options: Record<string, unknown> = {},
  setup: object = {},
  version?: number,
): HeadlessGame<TypesOf<Name>> {
  return createHeadless(
    engineOf(game) as unknown as Engine<TypesOf<Name>>,
    options,
    setup,
    version,
  );
}

/** Replays a record, or its JSON, and gives the result that its inputs lead to. Never throws. */
export function verify(record: unknown, options?: VerifyOptions): Verdict {
  return verifyRecord(engineOf, record, options);
}
