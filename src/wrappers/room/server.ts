import { retry } from '../../platform/retry.js';

/** A refusal. The string `room.error.<shownAs>` has it in the player's words. */
export class RoomError extends Error {
  constructor(
    readonly code: string,
    message = code,
    readonly shownAs = code,
  ) {
    super(message);
  }
}

export const cancelled = (): RoomError =>
  new RoomError('cancelled', 'The player or the page gave up.');

/** What the server allows. */
export interface Terms {
  photos: boolean;
  passphrase: boolean;
  days: number;
}

/** Any request but that for the terms may carry a photo, over a slow line. */
const PATIENCE_MS = { terms: 30_000, other: 120_000 };
/** A busy server is asked this many times more, over some seconds. */
const UPLOAD_RETRIES = 4;

/** 132 random bits, in 22 characters. */
export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(18));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.slice(0, 22).replaceAll('+', '-').replaceAll('/', '_');
}

/** One server, as a page reaches it. */
export class RoomServer {
  /** With no slash at the end. */
  readonly url: string;

  constructor(url: string) {
    this.url = url.replace(/\/+$/, '');
  }

  terms(): Promise<Terms> {
    return this.request('GET', '');
  }

  /** Whether it answers at all, if only with a refusal. */
  answers(): Promise<boolean> {
    return this.terms().then(
      () => true,
      ({ code }: RoomError) => code !== 'unreachable',
    );
  }

  /** What a token is in a room, or nothing if the server does not say. */
  roleIn(room: string, token: string): Promise<'host' | 'guest' | 'gone' | undefined> {
    return this.request<{ isHost: boolean }>('GET', `/${room}/role`, token).then(
      ({ isHost }) => (isHost ? 'host' : 'guest'),
      ({ code }: RoomError) => (code === 'gone' ? code : undefined),
    );
  }

  /** As `request`, but it waits a little for a server that is busy. */
  async upload<T>(method: string, path: string, token: string, body: object): Promise<T> {
    let answer!: Promise<T>;
    await retry((failures) =>
      (answer = this.request<T>(method, path, token, body)).catch((error: RoomError) => {
        if (error.code === 'rate' && failures < UPLOAD_RETRIES) throw error;
      }),
    );
    return answer;
  }

  /** Resolves to the answer's JSON, or to a picture as a Blob. Rejects with a `RoomError`. */
  async request<T>(method: string, path: string, token?: string, body?: object): Promise<T> {
    let refusal: { code?: string; error?: string } = {};
    try {
      const response = await fetch(`${this.url}/rooms${path}`, {
        method,
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': 'application/json' }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(path || body ? PATIENCE_MS.other : PATIENCE_MS.terms),
      });
      const isPicture = response.headers.get('content-type')?.startsWith('image/');
      if (response.status === 413) refusal.code = 'size';
      const answer = await (isPicture ? response.blob() : response.json());
      if (response.ok) return answer as T;
      if (response.status < 500) refusal = answer;
    } catch {
      // No answer, or a proxy's page in place of one.
    }
    const { code = 'unreachable', error = `${this.url} does not answer as a server.` } = refusal;
    throw new RoomError(code, error);
  }
}
