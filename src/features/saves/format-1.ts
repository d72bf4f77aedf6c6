/** Format 1, of release 1.0.0: a whole game in one entry. It is converted as it is read, and only here. */
import type { Game } from '../../engine/game.js';
import { keysUnder, transact } from '../../platform/storage.js';
import type { Choices } from '../../session/rule-options.js';
import type { FeatureContext } from '../feature.js';
import type { Summary } from './format.js';
import { GameLog } from './game-log.js';

interface WholeSave {
  record: string;
  choices: Choices;
  token: number;
}

/** Release 1.1.0 left the entry in place, and named it in each save that went on from it. */
type Continued = Summary & { origin?: [key: string, token: number] };

/**
 * Turns the entries for the present settings into logs in `slot`. One that this release refuses stays
 * as it is. Resolves to the games that storage had no room for, which can be played all the same.
 */
export async function convertWholeSaves(
  { store, rules, play, games }: FeatureContext,
  slot: string,
  signal: AbortSignal,
): Promise<Map<Summary, Game>> {
  const { seed, picture } = play.settings;
  const keys = (picture?.identity?.addresses ?? [null]).map((address) =>
    store.key('game', rules.authorsOptions, seed, address),
  );
  const unstored = new Map<Summary, Game>();
  const any = await transact('readonly', (all) => all.getKey(keysUnder('["game"]')));
  if (!any.result) return unstored;
  // Delete the entries that 1.1.0 has replaced, across the site: once a save is pruned, nothing names its entry.
  await transact('readwrite', (all, after) =>
    after(all.getAll(keysUnder('["save"]')), (saves: Continued[]) => {
      for (const { origin: [key, token] = [] } of saves)
        if (key) after(all.get(key), (old?: WholeSave) => old?.token === token && all.delete(key));
    }),
  );
  for (const key of keys) {
    const whole = (await transact('readonly', (all) => all.get(key))).result as WholeSave;
    signal.throwIfAborted();
    const game = whole && games.importRecord(whole.record, true);
    if (!game) continue;
    // Two tabs that convert it at once write the same log.
    const log = Object.assign(new GameLog(slot, game, undefined, `${whole.token}`), { movedAt: 1 });
    const facts = { choices: whole.choices, picture: picture?.identity?.mark };
    await log
      .write(facts)
      .then(() => transact('readwrite', (all) => all.delete(key)))
      .catch(() => unstored.set(log.summary(facts), game));
  }
  return unstored;
}
