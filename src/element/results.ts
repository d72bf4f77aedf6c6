import type { TextController } from '../controllers/text.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';
import { DAILY } from '../core/seed.js';
import type { Readout } from './controls.js';
import type { Best, Saves } from './saves.js';
import { shareText } from './share.js';

/** What a result screen says. */
export interface Result {
  title: string;
  text?: string;
  stats: Omit<Readout, 'word'>[];
}

type AnyGame = Game<GameTypes>;

/** Sets a game's result against the player's earlier ones, and puts it into words. */
export class Results {
  #newBestIn?: WeakRef<AnyGame>;
  readonly #host: { seed: string | null };
  readonly #saves: Saves;
  readonly #text: TextController;

  constructor(host: { seed: string | null }, saves: Saves, text: TextController) {
    this.#host = host;
    this.#saves = saves;
    this.#text = text;
  }

  get isDaily(): boolean {
    return this.#host.seed === DAILY;
  }

  /** Enters a finished game in the best results and the streak. Returns whether it is a new best. */
  add(game: AnyGame, result: Best): boolean {
    if (game.assisted) return false;
    const isNewBest = game.score > (this.#saves.bestFor(game.options)?.score ?? Infinity);
    if (isNewBest) this.#newBestIn = new WeakRef(game);
    this.#saves.addResult(game.options, result);
    if (this.isDaily) this.#saves.addToday();
    return isNewBest;
  }

  bestReadout(game: AnyGame): Readout {
    const best = this.#saves.bestFor(game.options);
    const value = this.#text.number(best?.score ?? 0);
    return { word: 'best', label: this.#text.t('best'), value, optional: !best };
  }

  /** A game's own result, with what all games add to it. */
  complete(game: AnyGame, { title, text, stats }: Result): Result {
    const { t } = this.#text;
    const notes = [
      game.reason === 'time' ? t('outOfTime') : text,
      game.assisted && t('assisted'),
      this.#newBestIn?.deref() === game && t('newBest'),
      this.#streakNote,
    ];
    const isBeaten = !game.assisted && (this.#saves.bestFor(game.options)?.score ?? 0) > game.score;
    return {
      title,
      // The dot between two notes stands in for the first one's full stop.
      text: notes
        .filter(Boolean)
        .join(' · ')
        .replace(/[.。] ·/g, ' ·'),
      stats: isBeaten ? [...stats, this.bestReadout(game)] : stats,
    };
  }

  spoken({ title, text, stats }: Result): string {
    const figures = stats.map(({ label, value }) => `${label} ${value}`);
    return this.#join([title, text, ...figures]);
  }

  /** The readable line that a form or a share sends. */
  line(game: AnyGame, summary: string[]): string {
    return this.#join([...summary, game.assisted && this.#text.t('assisted')]);
  }

  /** Resolves to what the player should be told, if anything. */
  async share(title: string, game: AnyGame, summary: string[]): Promise<string | undefined> {
    const lines = [
      this.#host.seed ? `${title} ${game.seed}` : title,
      this.line(game, summary),
      this.#streakNote,
      /^http/.test(location.protocol) && location.origin + location.pathname,
    ];
    const text = lines.filter(Boolean).join('\n');
    const outcome = await shareText(text);
    if (outcome !== 'shared') return outcome === 'copied' ? this.#text.t('copied') : text;
  }

  get #streakNote(): string | false {
    const count = this.#saves.streak;
    return this.isDaily && count > 0 && this.#text.t('streak', { count });
  }

  #join(parts: (string | false | undefined)[]): string {
    return parts.filter(Boolean).join(this.#text.t('listSeparator'));
  }
}
