import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { readEntry, updateEntry } from '../platform/storage.js';
import type { FeatureContext, Part } from './feature.js';

/** The best of each, over all unassisted games with the same rule options. It is stored as it is. */
export interface Best {
  score: number;
  /** The shortest win and the fewest moves in one; null until there is a win. */
  timeMs: number | null;
  moves: number | null;
  /** The highest climb, in a game that has one. */
  height?: number;
}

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
export function results<T extends GameTypes>(
  context: FeatureContext<T>,
  rules: { best?(game: Game<T>): Partial<Best>; isEndless?(game: Game<T>): boolean },
): Part<T> {
  const { session, store, text, t } = context;
  const bests = new Map<string, Best>();
  /** For each game that has entered the results, the best before it. */
  const scoresToBeat = new WeakMap<Game<T>, number>();
  let lastRead: string | undefined;

  const keyOf = ({ options }: Game<T>): string => store.key('best', context.dealer.keyOf(options));
  const note = (key: string, best?: Best): void => {
    if (!best) return;
    bests.set(key, better(bests.get(key), best));
    context.stateChanged();
  };
  const read = (game: Game<T>): void => {
    const key = (lastRead = keyOf(game));
    store.insist('best', async () => note(key, await readEntry<Best>(key)));
  };
  const resultOf = (game: Game<T>): Best => {
    const { score, timeMs, moves } = game;
    const isWin = game.phase === 'solved';
    return {
      score,
      timeMs: isWin ? Math.round(timeMs) : null,
      moves: isWin ? moves : null,
      ...rules.best?.(game),
    };
  };
  const add = (game: Game<T>): void => {
    const [key, result] = [keyOf(game), resultOf(game)];
    if (!scoresToBeat.has(game)) scoresToBeat.set(game, bests.get(key)?.score ?? Infinity);
    note(key, result);
    store.insist(key, async () =>
      note(key, await updateEntry<Best>(key, (stored) => better(stored, bests.get(key)!))),
    );
  };
  const count = (game: Game<T>): void => {
    if (game.hasResult) add(game);
  };

  return {
    configured(): void {
      if (session.live && keyOf(session.live) !== lastRead) read(session.live);
    },

    shown(game): void {
      if (!session.replay) read(game);
    },

    checkpoint(): void {
      const game = session.live;
      if (game?.phase !== 'playing' || game.assisted || !rules.isEndless?.(game)) return;
      if (resultOf(game).score > (bests.get(keyOf(game))?.score ?? 0)) add(game);
    },

    ended: count,
    recalled: count,

    state(): object {
      const best = session.game && bests.get(keyOf(session.game));
      return { best: best ? { ...best } : null };
    },

    present({ readouts, result }, game): void {
      const best = bests.get(keyOf(game));
      const value = text.number(best?.score ?? 0);
      const readout = {
        word: 'best',
        label: t('best'),
        isTerm: true,
        value,
        optional: !best || !game.isRealTime,
      };
      readouts.push(readout);
      if (!result) return;
      const { score } = resultOf(game);
      result.isNewBest = !game.assisted && score > (scoresToBeat.get(game) ?? Infinity);
      if (game.reason === 'time') result.text = t('outOfTime');
      if (game.assisted) result.notes.push(t('assisted'));
      else if (best && best.score > score) result.stats.push(readout);
    },
  };
}
