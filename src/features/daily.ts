import type { Game } from '../engine/game.js';
import { DAILY, localDate } from '../engine/seed.js';
import { Timer, whileConnected } from '../platform/lifetime.js';
import { readEntry, updateEntry } from '../platform/storage.js';
import type { Share } from '../ui/content.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';
import { addDay, daysInRow, type Streak } from './streak.js';

/** The day's result. It is stored as it is. */
interface DayResult {
  day: string;
  line: string;
}

/** A timer stands still while a laptop sleeps, so the date is looked at this often. */
const CHECK_MS = 30_000;
const TODAY_ICON = 'M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4';

/** Runs `seed="daily"`: the date, the streak, the day's result, and the turn of the day. A game belongs to the date in its seed. */
export function daily(context: FeatureContext): Part {
  const { element, play, store, text, t } = context;
  const timer = new Timer(element);
  /** The streak as it was read, and the days that were played here since: storage may not have them yet. */
  let streak: { key: string; stored?: Streak; days: string[] } | undefined;
  let result: DayResult | undefined;
  let readFor = '';
  let today = localDate();

  /** A game on the player's own photo is not the game of the day. */
  const dayOf = (game?: Game): string | undefined =>
    play.settings.seed === DAILY && play.canEarn && /^\d{4}-\d\d-\d\d$/.test(game?.seed ?? '')
      ? game!.seed
      : undefined;
  /** Yesterday's game, while it can still be finished, holds the streak that it would extend. */
  const count = (): number => {
    const isOpen = play.live?.phase === 'playing' && dayOf(play.live) === localDate(1);
    return daysInRow(streak?.days.reduce(addDay, streak.stored), localDate(+isOpen));
  };
  const resultKey = ({ options }: Game): string => store.key('daily', context.rules.keyOf(options));

  const read = (game: Game): void => {
    const [streakKey, key] = [store.key('streak'), resultKey(game)];
    if (key !== readFor) result = undefined;
    if (streakKey !== streak?.key) streak = { key: streakKey, days: [] };
    const mine = streak;
    readFor = key;
    store.retryUntilDone('daily', async () => {
      const [stored, storedResult] = await Promise.all([
        readEntry<Streak>(streakKey),
        readEntry<DayResult>(key),
      ]);
      mine.stored = stored;
      if (key !== readFor) return;
      if (storedResult && storedResult.day >= (result?.day ?? '')) result = storedResult;
      context.stateChanged();
    });
  };

  const addResult = (game: Game): void => {
    const day = dayOf(game);
    if (!day || !game.hasResult) return;
    const [streakKey, key] = [store.key('streak'), resultKey(game)];
    const mine = { day, line: context.resultLine(game) };
    // The first result of a day is the one that counts.
    const first = (earlier?: DayResult): DayResult =>
      earlier && earlier.day >= day ? earlier : mine;
    result = first(result);
    // A listener for the result must see the new streak, before storage has answered.
    if (store.name !== null) streak!.days.push(day);
    context.stateChanged();
    store.retryUntilDone(`${key} ${day}`, () =>
      Promise.all([
        updateEntry<Streak>(streakKey, (earlier) => addDay(earlier, day)),
        updateEntry(key, first),
      ]),
    );
  };

  const watchDate = (): void => {
    if (play.settings.seed !== DAILY) return timer.clear();
    timer.set(Math.min(CHECK_MS, new Date().setHours(24, 0, 0, 0) - Date.now()), watchDate);
    if (today === localDate()) return;
    today = localDate();
    if (play.isOutdated) context.games.newGame();
    else if (dayOf(play.playing)) context.notify(t('newDay'));
    context.stateChanged();
  };
  whileConnected(element, (listen, view) => {
    listen(view.document, 'visibilitychange', watchDate);
    watchDate();
  });

  return {
    get isStake(): boolean {
      return play.settings.seed === DAILY;
    },

    configured(): void {
      if (play.live && resultKey(play.live) !== readFor) read(play.live);
    },

    shown(game): void {
      if (play.isReplay) return;
      read(game);
      today = localDate();
      watchDate();
    },

    ended: addResult,
    recalled: addResult,

    state: () => ({ streak: count() }),

    present(game): Share | void {
      const day = dayOf(game);
      if (!day) return;
      const lines = count() ? [t('streak', { count: count() })] : [];
      const run = context.games.newGame;
      return {
        notes: [text.date(day), ...lines],
        result: { notes: lines },
        sharedLines: lines,
        earlierResult: result?.day === day ? result.line : undefined,
        commands: [
          day < localDate() && {
            id: 'today',
            place: 'offer',
            label: t('todaysGame'),
            icon: TODAY_ICON,
            run,
          },
        ],
      };
    },
  };
}
