import type { Part } from '../../features/part.js';
import type { Host } from '../host.js';

/** Carries the first answers of an unfinished game into a restart or a new deal. */
export function firstAnswers({ session, play, element }: Host): Part {
  /** The latest game of the player's own, and of each challenge. It outlasts an empty board. */
  const latest = new Map([[play.race?.id, session.live]]);
  let { storageKey } = element;

  return {
    shown(game): void {
      if (game === session.live && !game.quiz?.isPractice) latest.set(play.race?.id, game);
    },

    reset: () => latest.clear(),

    // Another key is another player's.
    readingSettings(): void {
      if (storageKey !== element.storageKey) latest.clear();
      ({ storageKey } = element);
    },

    carry(options) {
      const questionsOf = (of: object): unknown => (of as { questions?: string }).questions;
      const game = latest.get(play.race?.id);
      const goesOn =
        game?.phase === 'playing' && questionsOf(game.options) === questionsOf(options);
      const answers = goesOn ? game.quiz?.answers : undefined;
      return answers?.length ? { answers } : undefined;
    },

    // Opening an earlier file would take back the answers that were given after it.
    present: ({ quiz }) => ({
      commands: quiz ? ['save', 'open'].map((id) => ({ id, isAvailable: false })) : [],
    }),
  };
}
