import type { CSSResultGroup } from 'lit';
import type { Fields } from '../engine/field.js';
import type { Engine, Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Strings } from '../locales/registry.js';
import type { Optional } from '../platform/optional.js';
import type { Context } from './context.js';
import type { Definition } from './definition.js';
import type { keeping } from './keeping.js';
import type { Runner } from './runner.js';

/** All that sets puzzles and arcade games apart, for one game. A bundle holds only its own kind. */
export interface Kind<T extends GameTypes, G extends Game<T>> {
  definition: Definition<G>;
  engine: Engine<T, G>;
  attributes: Fields;
  /** Properties that have no attribute. */
  properties: Fields;
  /** The names of the runner's `methods`. */
  methods: string[];
  hudWords: string[];
  strings: Strings;
  styles: CSSResultGroup;
  keeping: Optional<typeof keeping>;
  run(context: Context<T, G>): Runner<T, G>;
}
