import type { Generated, Kysely } from 'kysely';
import type { DailyCount, Level } from './counts.js';

interface OfPlayer {
  contest: string;
  /** The hash of the player's token. To delete a player deletes all that names them. */
  player: string;
}

/** What times an entry: the server, from the deal to the result's arrival, or an arcade game's ticks. */
export type Clock = 'server' | 'ticks';

export interface Result {
  score: number;
  moves: number;
  /** By the contest's `Clock`. */
  time_ms: number;
  is_slow: number;
  entered_at: number;
}

export type Tables = {
  /** `rules` is JSON. */
  contest_rules: { contest: string; rules: string; clock: Clock };
  /** `name` is null until the first entry. `dealt_at` is the time of their latest round. A corrected name is the owner's. */
  contest_players: OfPlayer & {
    name: string | null;
    is_hidden: number;
    is_corrected: Generated<number>;
    dealt_at: number;
  };
  /** What a search looks through: see `search-text.ts`. */
  contest_names: OfPlayer & { tail: string };
  /** `arrived_at` is when the record with that hash first came, if it could not be entered then. */
  contest_rounds: OfPlayer & {
    id: string;
    seed: string;
    dealt_at: number;
    arrived_at: number | null;
    record_hash: string | null;
    is_finished: Generated<number>;
  };
  /** `place` is the answer that was given, and is given again. An unfinished game has won `prize.score`, and its end takes its row. */
  contest_entries: OfPlayer &
    Result & {
      round: string;
      record_hash: string;
      is_win: number;
      is_unfinished: Generated<number>;
      place: number | null;
      prize: string | null;
    };
  /** Each player's best. `period` is `all` or a day. The lowest `first` leads, and then the shortest time. */
  contest_bests: OfPlayer & Result & { period: string; first: number };
  contest_prizes: OfPlayer & { prize: string };
  /** Winners without a code. They wait for more `codes`, or for the owner, where their `address` had had its share. */
  contest_owed: OfPlayer & { reason: 'codes' | 'address'; won_at: number };
  /** The entry form. `fields` is JSON; it and `given_at` are null once erased. `consent` is the words agreed to. */
  contest_details: {
    contest: string;
    /** Null in a row that has been emptied: see `details.ts`. */
    player: string | null;
    fields: string | null;
    given_at: number | null;
    consent: string | null;
    consented_at: number | null;
  };
  /** How long fields are kept, as last known, so that they also go once the contest has left the config. */
  contest_retention: { contest: string; keep_days: number; closes: number | null };
  /** All that is left of an erased player. */
  contest_erased: { contest: string; player: string; had_prize: number };
  /** How many wins a hashed address has had. It is deleted once the day is over. */
  contest_claims: { contest: string; day: string; address: string; count: number };
  /** `day` is empty until the code is given. An added one came from the owner's page. */
  contest_codes: { contest: string; code: string; position: number; day: string; is_added: number };
  /** The owner's dates. `config_at` is what the config had then. */
  contest_dates: {
    contest: string;
    name: 'opens' | 'closes';
    at: number | null;
    config_at: number | null;
  };
  /** `day` is empty for a `Level`. */
  contest_counts: { contest: string; day: string; name: DailyCount | Level; count: number };
  /** What the migration counted in each quarter of an hour, until the contest next starts. */
  contest_past_counts: { contest: string; at: number; name: DailyCount; count: number };
  /** `count` winners were drawn among the `entrants`. */
  contest_draws: { contest: string; drawn_at: number; entrants: number; count: number };
  /** `position` counts from 1. An erased winner leaves a gap. */
  contest_drawn: OfPlayer & { position: number };
  contest_days: { contest: string; day: string; seed: string };
};

export type Db = Kysely<Tables>;
