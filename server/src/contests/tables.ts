import type { Kysely } from 'kysely';

interface OfPlayer {
  contest: string;
  /** The hash of the player's token. To delete a player deletes all that names them. */
  player: string;
}

export interface Result {
  score: number;
  moves: number;
  /** By the server's clock. */
  time_ms: number;
  entered_at: number;
}

export type Tables = {
  /** `name` is null until the first entry. `dealt_at` is the time of their latest round. */
  contest_players: OfPlayer & { name: string | null; is_hidden: number; dealt_at: number };
  /** `arrived_at` is when the record with that hash first came, if it could not be entered then. */
  contest_rounds: OfPlayer & {
    id: string;
    seed: string;
    dealt_at: number;
    arrived_at: number | null;
    record_hash: string | null;
  };
  /** `place` and `prize` are the answer that was given, and is given again. */
  contest_entries: OfPlayer &
    Result & {
      round: string;
      record_hash: string;
      is_win: number;
      place: number | null;
      prize: string | null;
    };
  /** Each player's best. `period` is `all` or a day. The lowest `first` leads, and then the shortest time. */
  contest_bests: OfPlayer & Result & { period: string; first: number };
  contest_prizes: OfPlayer & { prize: string };
  /** `day` and the hashed `address` are empty until the code is given. */
  contest_codes: { contest: string; code: string; position: number; day: string; address: string };
  contest_days: { contest: string; day: string; seed: string };
};

export type Db = Kysely<Tables>;
