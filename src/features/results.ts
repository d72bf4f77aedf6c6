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
 * Sets each result against the player's earlier ones. Without `storage-key` they last as long as
 * the element.
 */
export function results(
  context: FeatureContext,
  rules: { best?(game: Game): Partial<Best>; isEndless?(game: Game): boolean },
): Part {
  const { play, store, text, t } = context;
  const bests = new Map<string, Best>();
  /** For each game that has entered the results, the best before it. */
  const scoresToBeat = new WeakMap<Game, number>();
  let lastRead: string | undefined;

  const keyOf = ({ options }: Game): string => store.key('best', context.rules.keyOf(options));
  const note = (key: string, best?: Best): void => {
    if (!best) return;
    bests.set(key, better(bests.get(key), best));
    context.stateChanged();
  };
  const read = (game: Game): void => {
    const key = (lastRead = keyOf(game));
    store.retryUntilDone('best', async () => note(key, await readEntry<Best>(key)));
  };
  const resultOf = (game: Game): Best => {
    const { score, timeMs, moves } = game;
    const isWin = game.phase === 'solved';
    return {
      score,
      timeMs: isWin ? Math.round(timeMs) : null,
      moves: isWin ? moves : null,
      ...rules.best?.(game),
    };
  };
  const add = (game: Game): void => {
    const [key, result] = [keyOf(game), resultOf(game)];
    if (!scoresToBeat.has(game)) scoresToBeat.set(game, bests.get(key)?.score ?? Infinity);
    note(key, result);
    store.retryUntilDone(key, async () =>
      note(key, await updateEntry<Best>(key, (stored) => better(stored, bests.get(key)!))),
    );
  };
  const count = (game: Game): void => {
    if (game.hasResult) add(game);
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
      if (game?.phase !== 'playing' || game.assisted || !rules.isEndless?.(game)) return;
      if (resultOf(game).score > (bests.get(keyOf(game))?.score ?? 0)) add(game);
    },

    ended: count,
    recalled: count,

    state(): object {
      const best = play.game && bests.get(keyOf(play.game));
      return { best: best ? { ...best } : null };
    },

    present(game, { result }): Share {
      const best = bests.get(keyOf(game));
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
          notes: assisted ? [t('assisted')] : [],
          stats: [!assisted && best && best.score > score && readout],
        },
      };
    },
  };
}
