import type { Game } from '../engine/game.js';
import type { Best, Play } from '../features/play.js';
import type { Dealer } from '../session/dealer.js';
import type { RuleOptions } from '../session/rule-options.js';
import type { Session } from '../session/session.js';
import { expose } from './expose.js';
import type { Parts } from './parts.js';

interface Owner {
  readonly element: Element;
  readonly definition: { isEndless?(game: Game): boolean };
  readonly session: Session;
  readonly dealer: Dealer;
  readonly rules: RuleOptions;
  readonly parts: Parts;
  readonly store: { readonly isFailing: boolean };
  readonly dialogs: { readonly current?: unknown };
}

const OF_SESSION = [
  ...(['engine', 'game', 'live', 'playing', 'phase'] as const),
  ...(['isRunning', 'startedItself', 'canEarn', 'isEarned'] as const),
];

export function playOf(owner: Owner): Play {
  const { element, session, dealer, rules, parts, dialogs } = owner;
  const derived = {
    get isReplay(): boolean {
      return !!session.replay;
    },
    get hasPrize(): boolean {
      return parts.all.some((part) => part.isPrize);
    },
    get holdsPrize(): boolean {
      return session.isEarned && parts.all.some((part) => part.isPrize && !part.keepsWins);
    },
    get hasStake(): boolean {
      return session.canEarn && parts.all.some((part) => part.isPrize || part.isStake);
    },
    get isEndless(): boolean {
      return !!session.live && !!owner.definition.isEndless?.(session.live);
    },
    get isKept(): boolean {
      const { store } = owner;
      return !!dealer.settings.storageKey && !store.isFailing;
    },
    get chosen(): Play['chosen'] {
      return rules.chosen;
    },
    get best(): Best | null {
      return parts.state.best as Best | null;
    },
    get race(): Play['race'] {
      return parts.all.find((part) => part.race)?.race;
    },
    get questions(): Play['questions'] {
      return parts.all.find((part) => part.questions)?.questions;
    },
    get isPractice(): boolean {
      return !!session.live?.quiz?.isPractice;
    },
    get acceptsInput(): boolean {
      return !!session.playing && !dialogs.current && !parts.all.some((part) => part.blocksInput);
    },
    get isInSight(): boolean {
      return element.isConnected && !session.holds.has('unseen');
    },
  };
  const ofDealer = expose(dealer, ['settings', 'waitingFor', 'isOutdated'], derived);
  return expose(session, OF_SESSION, ofDealer);
}
