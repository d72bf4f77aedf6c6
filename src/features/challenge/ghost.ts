import type { Engine, Game } from '../../engine/game.js';
import { Playback } from '../../engine/playback.js';
import { RECORD_VERSION, type Input } from '../../engine/record.js';
import type { GameTypes } from '../../engine/rules.js';
import type { Ghost } from '../play.js';

/** Plays a rival's inputs on a deal of its own, so that it cannot touch the player's game. */
export class GhostPlayer implements Ghost<Game> {
  /** Set once an input was not legal: nobody has played such a game. */
  isBroken = false;
  readonly #playback: Playback<GameTypes>;

  constructor(
    readonly name: string,
    engine: Engine<GameTypes>,
    { seed, options, setup, rules }: Game,
    inputs: Input[],
  ) {
    this.#playback = new Playback(engine, {
      version: RECORD_VERSION,
      game: rules.game,
      rules: rules.version,
      seed,
      options,
      setup: { ...setup },
      inputs,
    });
  }

  get game(): Game {
    return this.#playback.game;
  }

  catchUpWith({ stamp }: Game): void {
    try {
      if (!this.isBroken) this.#playback.run(stamp);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.isBroken = true;
    }
  }
}
