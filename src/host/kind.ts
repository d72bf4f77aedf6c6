import type { Fields } from '../engine/field.js';
import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Optional } from '../platform/optional.js';
import type { Stage } from './definition.js';
import type { Blueprint, Host } from './host.js';
import type * as storedFeatures from './stored-features.js';
import type { Runner } from './runner.js';

/** All that sets puzzles and arcade games apart, for one game. A bundle holds only its own kind. */
export interface Kind<G extends Game = Game> extends Blueprint<G> {
  attributes: Fields;
  /** Properties that have no attribute. */
  properties: Fields;
  /** The names of the runner's `methods`. */
  methods: string[];
  hudWords: string[];
  storedFeatures: Optional<typeof storedFeatures>;
  run(host: Host<G>, stage: Stage<GameTypes, G>): Runner<G>;
}
