import type { EnteredDetail } from './types.js';

export interface Field {
  name: string;
  label: string;
  type: string;
  required: boolean;
}

export interface FormTerms {
  fields: Field[];
  consent?: { text: string; link?: string };
}

export interface Terms {
  game: string;
  rank: 'score' | 'moves' | 'time';
  opens: number | null;
  closes: number | null;
  hasPrize: boolean;
  form?: FormTerms;
  status: 'early' | 'open' | 'closed';
}

export interface Round {
  round: string;
  token: string;
  game: string;
  seed: string;
  options: Record<string, unknown>;
  /** With `ticks`, no wait and no pause counts. */
  clock?: 'server' | 'ticks';
  prizeScore?: number;
  form?: FormTerms;
}

export interface Leader {
  name: string;
  score: number;
  moves: number;
  timeMs: number;
  isSlow?: boolean;
  place?: number | null;
  isYou?: boolean;
}

interface Holding extends EnteredDetail {
  /** The codes have run out, the address has had its share, or the player had one before they were erased. */
  whyNoPrize: 'codes' | 'address' | 'had' | null;
}

export interface Answer extends Holding {
  timeMs: number;
}

export interface Standing extends Holding {
  near: Leader[];
  name?: string | null;
  /** The names of the form's fields that the server has. */
  held?: string[];
  isErased?: boolean;
}

export type Period = 'today' | 'all';

/** The server has said no. Any other error only says that it could not be asked. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly field?: string,
  ) {
    super(message);
  }
}

/** A player waits for a round; an entry is sent in the background. */
const PATIENCE_MS = { round: 4000, other: 10_000 };

/** One contest on one server, as a page reaches it. */
export class ContestServer {
  readonly url: string;
  /** Lets the server tell this page from the others at its address. */
  readonly #client = Math.random().toString(36).slice(2);

  constructor(server: string, contest: string) {
    this.url = `${server.replace(/\/+$/, '')}/contests/${encodeURIComponent(contest)}`;
  }

  terms(): Promise<Terms> {
    return this.#ask(`?client=${this.#client}`);
  }

  round(token?: string): Promise<Round> {
    return this.#ask('/rounds', { token }, PATIENCE_MS.round);
  }

  finish(round: string, record: string): Promise<unknown> {
    return this.#ask('/finishes', { round, record });
  }

  enter(entry: { round: string; record: string; name: string; token?: string }): Promise<Answer> {
    return this.#ask('/entries', entry);
  }

  rename(token: string | undefined, name: string): Promise<unknown> {
    return this.#ask('/name', { token, name });
  }

  erase(token: string): Promise<unknown> {
    return this.#ask('/erase', { token });
  }

  leaders(period: Period): Promise<Leader[]> {
    return this.#ask(`/leaders?period=${period}&client=${this.#client}`);
  }

  standing(token: string): Promise<Standing> {
    return this.#ask('/standing', { token });
  }

  async #ask<Body>(path: string, body?: object, patienceMs = PATIENCE_MS.other): Promise<Body> {
    const response = await fetch(this.url + path, {
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...body, client: this.#client }),
      }),
      cache: 'no-store',
      signal: AbortSignal.timeout(patienceMs),
    });
    // A proxy's own page is no JSON, and so no answer.
    const answer = (await response.json()) as { error?: string; code?: string; field?: string };
    if (response.ok) return answer as Body;
    throw response.status < 500 && answer.code
      ? new Refused(answer.code, answer.error!, answer.field)
      : new Error(`${response.status}`);
  }
}
