import type { ArcadeState, ArcadeTypes } from './arcade.js';
import { dealWith, readOptions } from './deal.js';
import { readField, throwRangeError } from './field.js';
import { rulesOf, type CommonState, type Engine } from './game.js';
import type { AnswerAction } from './questions/field.js';
import { REDO, UNDO, isObject, type GameRecord } from './record.js';
import type { GameTypes } from './rules.js';
import { resolveSeed, seedField } from './seed.js';

export type StateOf<T extends GameTypes> = T extends ArcadeTypes
  ? ArcadeState<T>
  : CommonState & T['snapshot'];

/** What `createGame` returns: the public face of a runner. */
export interface HeadlessGame<T extends GameTypes> {
  /** A plain snapshot, the same object until the game changes. */
  readonly state: StateOf<T>;
  /** Makes a move. Returns whether it was legal. */
  act(action: T['action'] | AnswerAction): boolean;
  /** Moves an arcade game on by one tick. Does nothing in a puzzle. */
  tick(): void;
  /** Takes back a puzzle's last move. Returns whether there was one. */
  undo(): boolean;
  /** Makes an undone move again. Returns whether there was one. */
  redo(): boolean;
  /** The record so far. */
  save(): GameRecord;
}

export function createHeadless<T extends GameTypes>(
  engine: Engine<T>,
  properties: unknown,
  setup: object,
  version = engine.rules.version,
): HeadlessGame<T> {
  if (!isObject(properties)) throwRangeError('The options must be an object.');
  const { seed: typedSeed, ...typed } = properties;
  const seed = resolveSeed(readField('seed', seedField, typedSeed, throwRangeError));
  const rules = rulesOf(engine.versions, version);
  const game = engine.create(dealWith(rules, seed, readOptions(rules, typed), setup), rules);
  let state: StateOf<T>;
  let revision = -1;
  return {
    get state(): StateOf<T> {
      if (revision !== game.revision) state = game.snapshot() as StateOf<T>;
      revision = game.revision;
      return state;
    },
    act: (action) => game.act(action),
    tick(): void {
      if (game.isRealTime) game.advanceTo(game.stamp + 1);
    },
    undo: () => game.send(UNDO),
    redo: () => game.send(REDO),
    save: () => game.save(),
  };
}
