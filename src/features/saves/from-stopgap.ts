import type { FeatureContext } from '../feature.js';
import { KEPT_MS } from './format.js';
import { GameLog } from './game-log.js';
import { pictureOf, stopgapKey, type Stopgap } from './stopgap.js';

function readStopgap(key: string): Stopgap | null {
  try {
    return JSON.parse(localStorage.getItem(key)!) as Stopgap | null;
  } catch {
    return null;
  }
}

/** Turns the stopgap for `slot` into a save. One of another picture, or one that this release refuses, stays as it is. */
export async function convertStopgap(context: FeatureContext, slot: string): Promise<void> {
  const { play, games } = context;
  const key = stopgapKey(slot);
  const entry = readStopgap(key);
  const game = entry?.picture === pictureOf(context) && games.importRecord(entry.record, true);
  if (!game) return;
  const { choices, reward, movedAt } = entry;
  // Where the code has come after all, it is the game on the board, which is saved as any other.
  const movesOnBoard = play.live?.seed === game.seed ? play.live.inputs.length : 0;
  try {
    if (game.inputs.length > movesOnBoard) {
      // Two tabs that convert it at once write the same log.
      const log = Object.assign(new GameLog(slot, game, undefined, `${movedAt}`), { movedAt });
      const isForGood = game.phase === 'playing' || play.hasPrize;
      // As long as any finished game without a prize is kept.
      const expires = isForGood ? undefined : movedAt + KEPT_MS.seededWin;
      await log.write({ choices, reward, expires, picture: play.settings.picture?.identity?.mark });
    }
    localStorage.removeItem(key);
  } catch {
    // Storage is full. It waits for a later visit, and the other saves can still be read.
  }
}
