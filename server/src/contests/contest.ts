import type { Services } from '../feature.js';
import { readName } from '../names.js';
import { Refusal } from '../refusal.js';
import { DAY_MS } from '../time.js';
import { newToken } from '../tokens.js';
import { Calendar } from './calendar.js';
import { Codes } from './codes.js';
import { Counts } from './counts.js';
import { enteredAlready, entryOf, writeEntry } from './entries.js';
import { Form, type Filled } from './form.js';
import { judge, type Judged } from './judge.js';
import { Leaderboard, type Standing } from './leaderboard.js';
import { Names } from './names.js';
import { Players, playerOf } from './players.js';
import { NO_PRIZE, Prizes, type Holding } from './prizes.js';
import { Rounds, unknownRound, type Arrival } from './rounds.js';
import type { ContestSettings } from './settings.js';
import type { Clock, Db, Tables } from './tables.js';
import type { Verifier } from './verifier.js';

/** A result that came in time can wait for the entry form until this long after the close. */
export const FORM_GRACE_MS = 7 * DAY_MS;

interface Answer extends Holding {
  place: number | null;
  /** This game's time, as the leaderboard has it. */
  timeMs: number;
}

interface Sent extends Filled {
  round?: unknown;
  name?: unknown;
  record?: unknown;
  token?: unknown;
}

/** One contest: it deals rounds, and turns their records into entries. */
export class Contest {
  readonly db: Db;
  readonly calendar: Calendar;
  readonly counts: Counts;
  readonly form: Form;
  readonly leaderboard: Leaderboard;
  readonly names: Names;
  readonly players: Players;
  readonly prizes: Prizes;
  readonly rounds: Rounds;

  constructor(
    readonly id: string,
    readonly settings: ContestSettings,
    readonly clock: Clock,
    readonly verifier: Verifier,
    { database, uptime, app }: Services,
  ) {
    const codes = new Codes(id, database.dialect);
    this.db = database.db.withTables<Tables>();
    this.calendar = new Calendar(id, settings, this.db, uptime);
    this.counts = new Counts(id);
    this.names = new Names(id);
    this.form = new Form(id, settings.form);
    this.leaderboard = new Leaderboard(id);
    this.players = new Players(id, codes);
    this.prizes = new Prizes(id, settings.prize, codes, app.log);
    this.rounds = new Rounds(id, this.db);
  }

  /** Brings the database in line with the config, and with the `codes` of its file. */
  async start(codes: string[]): Promise<void> {
    const { db, calendar } = this;
    await calendar.followConfig();
    await this.counts.adoptPast(db, (time) => calendar.dayOf(time));
    await this.prizes.stock(db, codes, calendar.today);
  }

  /** A token that this contest did not make is replaced. */
  async deal(given: unknown): Promise<{ round: string; token: string; seed: string }> {
    const { calendar, players, rounds, settings } = this;
    const dealt_at = Date.now();
    await calendar.requireOpen(dealt_at);
    const seed = settings.seeds === 'daily' ? await rounds.seedOf(calendar.today) : newToken();
    return this.db.transaction().execute(async (transaction) => {
      const isKnown =
        typeof given === 'string' &&
        (await players.welcome(transaction, playerOf(given), { dealt_at }));
      const token = isKnown ? given : newToken();
      if (!isKnown) await players.add(transaction, playerOf(token));
      const round = await rounds.add(transaction, playerOf(token), seed);
      await this.counts.add(transaction, calendar.dayOf(dealt_at), 'rounds');
      return { round, token, seed };
    });
  }

  async finish({ round, record }: Sent): Promise<void> {
    const arrival = await this.rounds.receive(round, record);
    await this.#requireInTime(arrival);
    await this.#stamp(arrival);
  }

  async enter(sent: Sent, address: string): Promise<Answer> {
    const arrival = await this.rounds.receive(sent.round, sent.record);
    const { round, json, arrivedAt } = arrival;
    const before = await this.#answerGiven(this.db, arrival);
    if (before) return before;
    await this.#requireInTime(arrival);
    let mayStamp = true;
    try {
      const name = readName(sent.name);
      const { game, options, prize } = this.settings;
      const expected = { game, options, seed: round.seed };
      const verdict = await this.verifier.verify(json, expected, prize?.score);
      const judged = judge(this, json, verdict, arrivedAt - round.dealt_at);
      // An unfinished record must not replace the stamp of the game's end, which is entered next.
      mayStamp = !judged.isUnfinished || !round.record_hash;
      return await this.#store(arrival, judged, { ...sent, name, address });
    } catch (error) {
      // The player can mend this and send the record again, so their clock stops now.
      const isMendable =
        !(error instanceof Refusal) || /^(name|field|consent|rate)$/.test(error.code);
      if (isMendable && mayStamp) await this.#stamp(arrival);
      throw error;
    }
  }

  async standingOf(
    token: unknown,
  ): Promise<Standing & Holding & { name: string | null; held: string[]; isErased: boolean }> {
    const { db, players } = this;
    const player = playerOf(token);
    const name = await players.nameOf(db, player);
    return {
      ...(await this.leaderboard.standingOf(db, player)),
      ...(await this.prizes.holdingOf(db, player)),
      name,
      held: await this.form.heldOf(db, player),
      isErased: !name && (await players.wasErased(db, player)),
    };
  }

  /** Corrects the name of a player who has one. */
  async rename({ token, name: typed }: Sent): Promise<{ name: string }> {
    const name = readName(typed);
    await this.names.correct(this.db, playerOf(token), name, 'player');
    return { name };
  }

  async #stamp(arrival: Arrival): Promise<void> {
    const { round, arrivedAt } = arrival;
    await this.rounds.stamp(arrival);
    if (round.is_finished) return;
    const day = this.calendar.dayOf(arrivedAt);
    await this.db
      .transaction()
      .execute((transaction) => this.counts.finish(transaction, day, round.id));
  }

  /** A record that was stamped in time may wait longer for its entry form. */
  async #requireInTime({ round, hash }: Arrival): Promise<void> {
    const { calendar, settings } = this;
    const isWaiting = settings.form && round.record_hash === hash;
    if (isWaiting && (await calendar.read(Date.now() - FORM_GRACE_MS)).status !== 'closed') return;
    await calendar.requireInTime(round.dealt_at);
  }

  /** The answer to a round that has been entered. A code that was owed may have come since. */
  async #answerGiven(db: Db, { round, hash }: Arrival): Promise<Answer | undefined> {
    const entry = await entryOf(db, round.id);
    if (!entry || (entry.is_unfinished && entry.record_hash !== hash)) return;
    if (entry.record_hash !== hash) throw enteredAlready();
    const holding = entry.is_win ? await this.prizes.holdingOf(db, entry.player) : NO_PRIZE;
    return { place: entry.place, timeMs: entry.time_ms, ...holding };
  }

  #store(
    arrival: Arrival,
    { isWin, isUnfinished, first, ...figures }: Judged,
    { name, address, token, ...filled }: Sent & { name: string; address: string },
  ): Promise<Answer> {
    const { calendar, players, leaderboard } = this;
    const { round, hash, arrivedAt } = arrival;
    // A daily deal belongs to its own day, however late it is finished.
    const day = calendar.dayOf(this.settings.seeds === 'daily' ? round.dealt_at : arrivedAt);
    return this.db.transaction().execute(async (transaction) => {
      // At a shared browser, a player may say who they are only after the deal.
      const isOther = token !== undefined && playerOf(token) !== round.player;
      const seen = { dealt_at: round.dealt_at };
      const isKnown = isOther && (await players.welcome(transaction, playerOf(token), seen));
      const player = isKnown ? playerOf(token) : round.player;
      if (!isKnown && !(await players.update(transaction, player, seen))) throw unknownRound();
      const before = await this.#answerGiven(transaction, arrival);
      if (before) return before;
      const begun = await entryOf(transaction, round.id);
      if (begun && isUnfinished) throw enteredAlready();
      await this.form.admit(transaction, player, filled);
      isWin ||= !!begun;
      await this.names.fromEntry(transaction, player, name);
      const result = { ...figures, player, entered_at: arrivedAt };
      const best = await leaderboard.add(transaction, day, { ...result, first });
      const place = await leaderboard.placeOf(transaction, best);
      const claim = { player, address, day: calendar.today };
      const holding = isWin ? await this.prizes.award(transaction, claim) : NO_PRIZE;
      await writeEntry(transaction, {
        ...result,
        contest: this.id,
        round: round.id,
        record_hash: hash,
        is_win: +isWin,
        is_unfinished: +isUnfinished,
        place,
        prize: holding.prize,
      });
      if (!begun) await this.counts.enter(transaction, calendar.dayOf(arrivedAt), round.id, player);
      return { place, timeMs: result.time_ms, ...holding };
    });
  }
}
