import { handOver, keyOf, playerIn, withPlayer, type Player } from './kept.js';
import type { Memory } from './memory.js';
import type { ContestServer } from './server.js';

interface Owner {
  readonly server: ContestServer;
  readonly memory: Memory;
  /** The name that the page gives. */
  readonly givenName: string | null;
  /** Someone else is playing now, and the game on the board is not theirs. */
  switched(): void;
}

/** Who is playing. A family shares a browser, and each name in it is a player of its own. */
export class Identity {
  key = '';
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get player(): Player {
    return playerIn(this.#owner.memory.kept, this.key);
  }

  /** Whether the player chooses their name, and the page does not. */
  get isFree(): boolean {
    return !this.#givenKey;
  }

  /** Whether they have no name yet, in a browser where others have. */
  get mayBeKnown(): boolean {
    const { players } = this.#owner.memory.kept;
    return this.isFree && !this.player.name && players.some(({ name }) => name);
  }

  /** Whether someone has filled in the entry form under this name, in this browser. */
  hasEntered(name: string): boolean {
    const { form, filled } = playerIn(this.#owner.memory.kept, keyOf(name));
    return form === 'accepted' || !!filled;
  }

  change(change: Partial<Player>, key = this.key): void {
    this.#owner.memory.change((kept) => withPlayer(kept, key, change));
  }

  /** Becomes the player whom the page names, or else the one who last typed a name. */
  follow(): void {
    const { kept } = this.#owner.memory;
    const before = this.key;
    this.#become(this.#givenKey || (kept.typed ?? ''));
    if (this.key !== before && this.#hasUnsent) this.takeGivenName();
  }

  /** Stores the page's name for the player, so that a later name is someone else. */
  takeGivenName(): void {
    if (!this.isFree && !this.player.name) this.change({ name: this.#owner.givenName! });
  }

  /** Takes a name that was typed. An empty one is someone new. */
  sign(name: string): void {
    if (this.isFree) this.#type(keyOf(name));
    if (name && !this.player.name) this.change({ name });
  }

  /** Gives the same player another name. Rejects if the server has not taken it. */
  async correct(name: string): Promise<void> {
    const { server, memory } = this.#owner;
    const [from, to] = [this.key, keyOf(name)];
    if (to !== from && playerIn(memory.kept, to).name) return this.sign(name);
    await server.rename(this.player.token, name);
    memory.change((kept) => ({ ...withPlayer(handOver(kept, from, to), to, { name }), typed: to }));
    if (this.key === from) this.key = to;
  }

  /** Asks whose token 1.1.0 has left, so that only that player gets it. */
  async identifyUnknown(): Promise<void> {
    const { server, memory } = this.#owner;
    const { isUnknown, token } = playerIn(memory.kept, '');
    if (!isUnknown) return;
    const { name } = await server.standing(token!);
    this.change({ isUnknown: false, name: name ?? undefined }, '');
    if (name) memory.change((kept) => handOver(kept, '', keyOf(name)));
  }

  get #givenKey(): string {
    return keyOf(this.#owner.givenName ?? '');
  }

  get #hasUnsent(): boolean {
    return this.#owner.memory.kept.unsent.some(({ player }) => player === this.key);
  }

  #type(typed: string): void {
    this.#owner.memory.change((kept) => ({ ...kept, typed }));
    this.#become(typed);
  }

  #become(key: string): void {
    const { memory } = this.#owner;
    const [from, { name, round, isUnknown }] = [this.key, this.player];
    if (key === from) return;
    // Until a name has a result, another name is the same person, who has said who they are.
    const hasBegun = !!round || this.#hasUnsent;
    const isSame = key && !name && !isUnknown && (hasBegun || !playerIn(memory.kept, key).token);
    if (isSame) memory.change((kept) => handOver(kept, from, key));
    this.key = key;
    if (!isSame) this.#owner.switched();
  }
}
