import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.js';

/** What may be done in a minute, counted in each process. An address may be a whole school. */
export interface Rate {
  perAddress: number;
  perClient: number;
}

export class TooMany extends Refusal {
  constructor(readonly seconds: number) {
    super(429, 'rate', `Too many requests. Try again in ${seconds} seconds.`);
  }
}

function refuse({ msBeforeNext }: RateLimiterRes): never {
  throw new TooMany(Math.ceil(msBeforeNext / 1000));
}

/** Counts one kind of request. Each method rejects with `TooMany` past its limit. */
export class Limiter {
  readonly #addresses: RateLimiterMemory;
  readonly #clients: RateLimiterMemory;

  constructor({ perAddress, perClient }: Rate) {
    this.#addresses = new RateLimiterMemory({ points: perAddress, duration: 60 });
    this.#clients = new RateLimiterMemory({ points: perClient, duration: 60 });
  }

  /** Comes first, since it needs nothing that the client has sent. */
  async countAddress(address: string): Promise<void> {
    await this.#addresses.consume(address).catch(refuse);
  }

  /**
   * `client` is whatever the sender calls itself, such as a token. One that is refused costs its
   * address nothing, so a page that runs wild does not lock out the rest of its school.
   */
  async countClient(address: string, client: unknown): Promise<void> {
    if (typeof client !== 'string' || !client) return;
    await this.#clients.consume(`${address} ${client.slice(0, 64)}`).catch(async (refusal) => {
      await this.#addresses.reward(address);
      refuse(refusal as RateLimiterRes);
    });
  }
}

/** Counts each address's wrong guesses at a secret. */
export class Guesses {
  readonly #wrong: RateLimiterMemory;

  constructor(perMinute: number) {
    this.#wrong = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Past the limit it rejects a right guess too, or the guessing could go on. */
  async count(address: string, isRight: boolean): Promise<void> {
    await this.#wrong.consume(address).catch(refuse);
    if (isRight) await this.#wrong.reward(address);
  }
}
