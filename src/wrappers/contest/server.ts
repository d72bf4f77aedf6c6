import type { EnteredDetail } from './types.js';

export interface Terms {
  game: string;
  rank: 'score' | 'moves' | 'time';
  opens: number | null;
  closes: number | null;
  hasPrize: boolean;
  status: 'early' | 'open' | 'closed';
}

export interface Round {
  round: string;
  token: string;
  game: string;
  seed: string;
  options: Record<string, unknown>;
}

export interface Leader {
  name: string;
  score: number;
  moves: number;
  timeMs: number;
  place?: number | null;
  isYou?: boolean;
}

export interface Standing extends EnteredDetail {
  near: Leader[];
}

export type Period = 'today' | 'all';

/** The server has said no. Any other error only says that it could not be asked. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** A player waits for a round; an entry is sent behind their back. */
const PATIENCE_MS = { round: 4000, other: 10_000 };

/** One contest on one server, as a page reaches it. */
export class ContestServer {
  readonly url: string;

  constructor(server: string, contest: string) {
    this.url = `${server.replace(/\/+$/, '')}/contests/${encodeURIComponent(contest)}`;
  }

  terms(): Promise<Terms> {
    return this.#ask('');
  }

  round(token?: string): Promise<Round> {
    return this.#ask('/rounds', { token }, PATIENCE_MS.round);
  }

  finish(round: string, record: string): Promise<unknown> {
    return this.#ask('/finishes', { round, record });
  }

  enter(round: string, record: string, name: string): Promise<EnteredDetail> {
    return this.#ask('/entries', { round, record, name });
  }

  leaders(period: Period): Promise<Leader[]> {
    return this.#ask(`/leaders?period=${period}`);
  }

  standing(token: string): Promise<Standing> {
    return this.#ask('/standing', { token });
  }

  async #ask<Answer>(path: string, body?: object, patienceMs = PATIENCE_MS.other): Promise<Answer> {
    const response = await fetch(this.url + path, {
      ...(body && {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }),
      cache: 'no-store',
      signal: AbortSignal.timeout(patienceMs),
    });
    // A proxy's own page is no JSON, and so no answer.
    const answer = (await response.json()) as { error?: string; code?: string };
    if (response.ok) return answer as Answer;
    throw response.status < 500 && answer.code
      ? new Refused(answer.code, answer.error!)
      : new Error(`${response.status}`);
  }
}
