import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import type { Host } from '../host.js';

/** Carries the first answers of an unfinished game into a restart or a new deal. */
export function firstAnswers({ session, play, element }: Host): Part {
  /** The player's own latest game. It outlasts an empty board. */
  let latest: Game | undefined = session.live;
  let { storageKey } = element;

  return {
    shown(game): void {
      if (game === session.live && !game.quiz?.isPractice && !play.race) latest = game;
    },

    reset: () => (latest = undefined),

    // Another key is another player's.
    settling(): void {
      if (storageKey !== element.storageKey) latest = undefined;
      ({ storageKey } = element);
    },

    carry(options) {
      const questionsOf = (of: object): unknown => (of as { questions?: string }).questions;
      const goesOn =
        latest?.phase === 'playing' && questionsOf(latest.options) === questionsOf(options);
      const answers = goesOn && !play.race ? latest!.quiz?.answers : undefined;
      return answers?.length ? { answers } : undefined;
    },

    // An earlier file would take back the answers since.
    present: ({ quiz }) => ({
      commands: quiz ? ['save', 'open'].map((id) => ({ id, isAvailable: false })) : [],
    }),
  };
}
