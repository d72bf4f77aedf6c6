import type { Game } from '../../engine/game.js';
import { hashText } from '../../engine/random.js';
import { viewOf } from '../../platform/lifetime.js';
import type { Opening, Request, Source } from '../../session/source.js';
import type { Content, Share } from '../../ui/content.js';
import { CLOSE } from '../../ui/icons.js';
import type { FeatureContext } from '../feature.js';
import type { Part } from '../part.js';
import type { Race, Rival } from '../play.js';
import { hasChallenge } from './address.js';
import { GhostPlayer } from './ghost.js';
import { invitationFor, pageOf, placeOf } from './invitation.js';
import { LinkRefusal, writeLink, type Challenge } from './link.js';
import { offerLink } from './sending.js';
import { carriedOn, cleanName, ranked } from './standings.js';
import { dealOf, termsOf } from './terms.js';
import * as words from './words.js';

export { strings } from './strings.js';
export { styles } from './styles.js';

const GHOST_ICON = 'M5 21V11a7 7 0 0 1 14 0v10l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1';

/** Makes links of finished games, and runs the challenge that the page's address holds. */
export class Challenges implements Part {
  readonly source: Source = { waitsFor: 'parts', open: (request) => this.#open(request) };
  race?: Race;
  #link?: Challenge;
  /** The hash that was last read. */
  #hash?: string;
  #ghost?: GhostPlayer;
  #showsGhost = true;
  /** The key of the words for a link that was refused, until play begins. */
  #refusal?: string;
  /** Whether the player has yet to be shown what became of the link. */
  #isNews = false;
  /** The player's own game, where no save holds it. */
  #ownGame?: Game;
  readonly #context: FeatureContext;

  constructor(context: FeatureContext) {
    this.#context = context;
  }

  readAddress(): void {
    const { element, games, isWrapped } = this.#context;
    const { location } = viewOf(element);
    const hash = hasChallenge(location) ? location.hash : undefined;
    // A link to a place in the page ends no challenge. Going back to the bare address does.
    if (hash === this.#hash || (!hash && location.href.includes('#')) || !element.isConnected)
      return;
    this.#hash = hash;
    const found = hash ? invitationFor(element, hash) : undefined;
    if (found instanceof LinkRefusal) this.#refuse(found);
    else if (found && isWrapped()) this.#refuse(new LinkRefusal('otherRules'));
    else this.#begin(found);
    if (found && !isWrapped()) games.wake();
  }

  /** Throws a `RangeError` that says why there is no link. */
  linkFor(name: unknown): string {
    const context = this.#context;
    const { element, play, isWrapped } = context;
    const game = play.live;
    if (!game || game.phase === 'playing') throw new RangeError('The game is not finished.');
    if (game.assisted) throw new RangeError('A game that was played with help is no challenge.');
    if (isWrapped()) throw new RangeError('A game in a series, a room or a contest has no link.');
    const terms = termsOf(context, game);
    try {
      if (play.settings.picture?.isPlayers) throw new LinkRefusal('otherRules');
      // Yesterday's daily game is refused too: no friend could play it.
      dealOf(context, terms);
    } catch {
      throw new RangeError('This page would not deal that game to a friend.');
    }
    const own = this.#resultOf(game, cleanName(String(name ?? '')));
    return writeLink(pageOf(viewOf(element).location), play.engine.rules.game, {
      ...terms,
      place: placeOf(element),
      rivals: carriedOn(own, this.#link?.rivals ?? []),
      ghost: game.isRealTime ? game.save().inputs : undefined,
    });
  }

  offer(): void {
    const { play, content, text, t } = this.#context;
    const game = play.live;
    // The player may have begun another game while this code was on its way.
    if (!game || game.phase === 'playing') return;
    const result = words.figuresOf(this.#resultOf(game), game, text);
    const message = t('challenge.message', { title: content().title, result });
    offerLink(this.#context, message, (name) => this.linkFor(name));
  }

  reset(): void {
    if (this.#link) this.#leave();
  }

  shown(game: Game): void {
    const { play, text } = this.#context;
    const link = this.#link;
    if (play.isReplay) return;
    this.#ghost =
      link?.ghost && game.isRealTime
        ? new GhostPlayer(words.shownName(link.rivals[0], text), play.engine, game, link.ghost)
        : undefined;
    this.#ghost?.catchUpWith(game);
  }

  changed(_: unknown, game: Game): void {
    if (game === this.#context.play.live) this.#ghost?.catchUpWith(game);
  }

  reached(milestone: string): void {
    if (!this.#isNews && (milestone === 'start' || milestone === 'resume'))
      this.#refusal = undefined;
  }

  /** Once the game is there to see. */
  rendered(): void {
    const { element, play, text, notify, say, t } = this.#context;
    const [link, game] = [this.#link, play.live];
    if (!this.#isNews || !game) return;
    this.#isNews = false;
    const news = link
      ? `${words.whoseChallenge(link.rivals, text)} ${words.whatToBeat(link.rivals, game, text)}`
      : t(this.#refusal!);
    const isOnScreen = element.screens !== 'none' && /ready|paused/.test(play.phase);
    (isOnScreen ? say : notify)(news);
    element.scrollIntoView({ block: 'nearest' });
  }

  state(): object {
    return { rivals: ranked(this.#link?.rivals ?? []).map((rival) => ({ ...rival })) };
  }

  present(game: Game, { title, result, commands }: Readonly<Content>): Share {
    const { element, play, dialogs, games, text, t } = this.#context;
    const link = this.#link;
    if (!link) return { notes: this.#refusal ? [t(this.#refusal)] : [] };
    const label = t('challenge.leave');
    const leave = (): void => dialogs.confirm(label, () => this.#leave());
    const toggleGhost = (): void => {
      this.#showsGhost = !this.#showsGhost;
      element.requestUpdate();
      games.redraw();
    };
    const isAtStart = play.phase === 'ready';
    const share = result
      ? words.presentVerdict(link.rivals, this.#resultOf(game), game, text)
      : words.presentRace(link.rivals, game, text, isAtStart);
    const canAnswer = commands.some(({ id }) => id === 'challenge');
    return {
      ...share,
      ...(isAtStart && { title: words.whoseChallenge(link.rivals, text), tagline: title }),
      notes: [...(share.notes ?? []), ...(play.hasPrize ? [t('challenge.noPrize')] : [])],
      commands: [
        canAnswer && { id: 'challenge', label: t('challenge.answer') },
        !!this.#ghost &&
          !result && {
            id: 'ghost',
            word: 'challenge',
            place: 'offer',
            label: t('challenge.ghost'),
            icon: GHOST_ICON,
            pressed: this.#showsGhost,
            run: toggleGhost,
          },
        { id: 'leave', word: 'new', place: 'offer', label, icon: CLOSE, run: leave },
        { id: 'new', isAvailable: false },
        { id: 'open', isAvailable: false },
      ],
    };
  }

  #resultOf(game: Game, name = ''): Rival {
    const { score, moves, timeMs } = game;
    const { height } = this.#context.bestOf(game) ?? {};
    const climb = height !== undefined && { height: Math.round(height) };
    return { name, score, moves, timeMs: Math.round(timeMs), ...climb };
  }

  #open({ reason, kept }: Request): Opening | void {
    if (!this.#link || kept || reason === 'restart') return;
    try {
      return { deal: dealOf(this.#context, this.#link) };
    } catch (error) {
      this.#refuse(error as LinkRefusal);
    }
  }

  #refuse({ message }: LinkRefusal): void {
    this.#begin();
    this.#refusal = message;
    this.#isNews = true;
  }

  #leave(): void {
    const { history, location } = viewOf(this.#context.element);
    if (hasChallenge(location))
      history.replaceState(history.state, '', location.href.split('#')[0]);
    this.#hash = undefined;
    this.#begin();
  }

  /** Clears the board for a challenge or, with none, for the player's own game. */
  #begin(link?: Challenge): void {
    const { play, games } = this.#context;
    const { live, isKept, isEarned } = play;
    this.#refusal = undefined;
    this.#isNews = !!link;
    if (!link && !this.#link) return;
    const isWorthKeeping =
      live?.phase === 'playing' ? live.inputs.length : isEarned && play.hasPrize;
    if (!this.#link) this.#ownGame = isWorthKeeping && !isKept ? live : undefined;
    games.startOver(link ? undefined : this.#ownGame);
    this.#link = link;
    const ghost = (): GhostPlayer | undefined =>
      this.#showsGhost && !play.isReplay && !this.#ghost?.isBroken ? this.#ghost : undefined;
    this.race = link && {
      id: hashText(JSON.stringify(link), 1),
      rivals: ranked(link.rivals).map((rival) => ({
        ...rival,
        name: words.shownName(rival, this.#context.text),
      })),
      get ghost() {
        return ghost();
      },
    };
  }
}
