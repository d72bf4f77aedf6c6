import type { Game } from '../../engine/game.js';
import type { Part } from '../../features/part.js';
import type { TextController } from '../../platform/text.js';
import type { Share } from '../../ui/content.js';
import type { Entrant } from './entrant.js';
import type { KeptRound } from './kept.js';

/** Shows how near the prize's score is, and enters the game the moment it is there, so that nothing later can lose it. */
export class PrizeScore implements Part {
  readonly #entrant: Entrant;
  readonly #text: TextController;

  constructor(entrant: Entrant, text: TextController) {
    this.#entrant = entrant;
    this.#text = text;
  }

  changed(_: unknown, game: Game): void {
    const { identity, results, port, round } = this.#entrant;
    if (game.score < (round?.prizeScore ?? Infinity) || this.#prizeState(game) !== 'open') return;
    if (port.play.isReplay) return;
    // A game that ends with this tick is entered whole.
    if (game.phase === 'playing') {
      results.add({ round: round!.round, record: game.serialize(), isUnfinished: true });
      port.notify(this.#winText('contest.reached'));
    }
    identity.change({ wonRound: round!.round });
  }

  present(game: Game): Share | void {
    const { t } = this.#text;
    const state = this.#prizeState(game);
    if (!state) return;
    const goal = { id: 'goal', after: 'score', isTerm: true };
    if (state === 'won') {
      const readouts = [{ ...goal, label: t('contest.prize'), value: '✓' }];
      return { readouts, result: { title: this.#winText('contest.won') } };
    }
    const { prizeScore } = this.#entrant.round as Required<KeptRound>;
    const left = this.#text.number(Math.max(0, prizeScore - game.score));
    const target = t('contest.target', { score: prizeScore });
    return {
      readouts: [{ ...goal, label: t('contest.toPrize'), value: left }],
      notes: [target],
      result: { notes: [target] },
    };
  }

  #winText(key: string): string {
    const hasDeclined = this.#entrant.identity.player.form === 'declined';
    return this.#text.t(hasDeclined ? 'contest.claim' : key);
  }

  /** Undefined where this game can bring its player no prize. */
  #prizeState(game: Game): 'open' | 'won' | undefined {
    const { identity, standing, round } = this.#entrant;
    if (!round?.prizeScore || game.seed !== round.seed) return;
    if (identity.player.wonRound === round.round) return 'won';
    const hasHad = standing?.prize || /had|codes/.test(standing?.whyNoPrize ?? '');
    return hasHad || game.assisted ? undefined : 'open';
  }
}
