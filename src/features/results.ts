import type { Game } from '../engine/game.js';
import { readEntry, updateEntry } from '../platform/storage.js';
import type { Share } from '../ui/content.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';
import type { Best } from './play.js';

function better(a: Best | undefined, b: Best): Best {
  const least = (x: number | null, y: number | null): number | null =>
    x === null || y === null ? (x ?? y) : Math.min(x, y);
  if (!a) return b;
  return {
    score: Math.max(a.score, b.score),
    timeMs: least(a.timeMs, b.timeMs),
    moves: least(a.moves, b.moves),
    ...(b.height !== undefined && { height: Math.max(a.height ?? 0, b.height) }),
  };
}

/**
 * Sets each result against the player's earlier ones. Where nothing is stored, they last as long as
 * the element. A game on the player's own photo has no best, and sets none.
 */
export function results(context: FeatureContext): Part {
  const { play, store, text, t } = context;
  const bests = new Map<string, Best>();
  /** For each game that has entered the results, the best before it. */
  const scoresToBeat = new WeakMap<Game, number>();
  let lastRead: string | undefined;

  const keyOf = ({ options }: Game): string => store.key('best', context.rules.keyOf(options));
  /** An automatic key changes with the page's address, and the element's bests go along. */
  const nameOf = (game: Game): string =>
    store.isAutomatic ? JSON.stringify(context.rules.keyOf(game.options)) : keyOf(game);
  const bestOf = (game?: Game): Best | undefined =>
    game && play.canEarn ? bests.get(nameOf(game)) : undefined;
  const note = (name: string, best?: Best): void => {
    if (!best) return;
    bests.set(name, better(bests.get(name), best));
    context.stateChanged();
  };
  const read = (game: Game): void => {
    const [key, name] = [(lastRead = keyOf(game)), nameOf(game)];
    store.retryUntilDone('best', async () => note(name, await readEntry<Best>(key)));
  };
  const resultOf = (game: Game): Best => {
    const { score, timeMs, moves } = game;
    const isWin = game.phase === 'solved';
    return {
      score,
      timeMs: isWin ? Math.round(timeMs) : null,
      moves: isWin ? moves : null,
      ...context.bestOf(game),
    };
  };
  const count = (game: Game): void => {
    if (!game.hasResult || !play.canEarn) return;
    const [key, name] = [keyOf(game), nameOf(game)];
    if (!scoresToBeat.has(game)) scoresToBeat.set(game, bests.get(name)?.score ?? Infinity);
    note(name, resultOf(game));
    store.retryUntilDone(key, async () =>
      note(name, await updateEntry<Best>(key, (stored) => better(stored, bests.get(name)!))),
    );
  };

  return {
    configured(): void {
      if (play.live && keyOf(play.live) !== lastRead) read(play.live);
    },

    shown(game): void {
      if (!play.isReplay) read(game);
    },

    checkpoint(): void {
      const game = play.live;
      if (game?.phase !== 'playing' || !play.isEndless) return;
      if (resultOf(game).score > (bestOf(game)?.score ?? 0)) count(game);
    },

    ended: count,
    recalled: count,

    state(): object {
      const best = bestOf(play.game);
      return { best: best ? { ...best } : null };
    },

    present(game, { result }): Share {
      const best = bestOf(game);
      const readout = {
        id: 'best',
        label: t('best'),
        isTerm: true,
        value: text.number(best?.score ?? 0),
        optional: !best || !game.isRealTime,
      };
      if (!result) return { readouts: [readout] };
      const { assisted, reason } = game;
      const { score } = resultOf(game);
      return {
        readouts: [readout],
        result: {
          isNewBest: !assisted && score > (scoresToBeat.get(game) ?? Infinity),
          text: reason === 'time' ? t('outOfTime') : undefined,
          notes: assisted && !game.quiz?.isPractice ? [t('assisted')] : [],
          stats: [!assisted && best && best.score > score && readout],
        },
      };
    },
  };
}
