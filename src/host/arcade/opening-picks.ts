import type { Arcade, ArcadeTypes } from '../../engine/arcade.js';
import type { Part } from '../../features/part.js';
import type { Choices } from '../../session/rule-options.js';
import type { Host } from '../host.js';
import { openingPicks } from '../pickers.js';

/** The picks that a start screen opens on. They never replace a game that has begun. */
export class OpeningPicks implements Part<ArcadeTypes, Arcade> {
  /** Whether the author has changed the rules since the picks were worked out. */
  #hasNewRules = false;
  readonly #host: Host<Arcade>;

  constructor(host: Host<Arcade>) {
    this.#host = host;
  }

  /** Other picks would deal again, which a change of `hud` or `screens` must not do during play. */
  picks(): Choices {
    const host = this.#host;
    const { session, play, rules, properties } = host;
    const isBegun = !!session.live && session.phase !== 'ready';
    const isOverruled = Object.keys(rules.opening).some((name) => properties.isGiven(name));
    const areKept = isBegun && !this.#hasNewRules && !isOverruled && !play.hasPrize;
    this.#hasNewRules = false;
    return areKept ? rules.opening : openingPicks(host as Host);
  }

  propertyChanged(name: string): void {
    const { fields } = this.#host.session.engine.rules;
    this.#hasNewRules ||= name === 'seed' || name === 'choices' || name in fields;
  }

  /** A save from before the opening picks makes its own the player's, so that the next game is like it. */
  shown(game: Arcade): void {
    const { session, rules, dealer, play } = this.#host;
    const { opening, choices } = rules;
    const isDealtBy = (picks: Choices): boolean => rules.allows(game, [], true, picks);
    if (session.replay || play.race || !(game.ticks || game.inputs.length)) return;
    if (isDealtBy({ ...opening, ...choices }) || !isDealtBy(choices)) return;
    const unset = Object.fromEntries(Object.keys(opening).map((name) => [name, null]));
    dealer.reopen({ game, choices: { ...unset, ...choices } });
  }
}
