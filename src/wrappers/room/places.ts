import { isObject } from '../../engine/record.js';
import { browserStorage, parseJson } from './storage.js';
import { storedMoves } from './stored-moves.js';
import type { MoveStore } from './unsent-moves.js';

/** The page's `player`, or null where it names nobody. */
export type PageName = string | null;

/** What is stored of a place. The first release stored none of it. */
interface Notes {
  /** The latest name that a page gave this player. */
  player?: PageName;
  /** Their name in the room. */
  name?: string;
  isHost?: boolean;
  /** Set until the server has let them in, and once it has removed them. */
  isOutside?: boolean;
  /** Of the puzzle that they last saw. */
  round?: number;
  pieces?: number;
  /** When they were last in the room, and when the server was last asked about it. */
  visitedAt?: number;
  checkedAt?: number;
}

/** One player in one room. A browser may hold several in the same room. */
export interface Place extends Notes {
  room: string;
  token: string;
}

/** The keys that lead from a page's name to a token, and from a token to its notes. */
const TOKEN = '';
const NOTES = 'place ';

/** This browser's places in one server's rooms. */
export class Places {
  constructor(readonly server: string) {}

  get all(): Place[] {
    const tokens = this.#keysOf(TOKEN).map(([room, player]) => [room, this.tokenOf(room, player)]);
    const pairs = [...tokens, ...this.#keysOf(NOTES)] as [string, string][];
    const unique = new Map(pairs.map((pair) => [`${pair}`, pair]));
    return [...unique.values()].map(([room, token]) => this.find(room, token));
  }

  /** Those that a page's player may see and take: a host's first, and then the latest. */
  listFor(player: PageName): Place[] {
    const isOwn = ({ room, token, ...notes }: Place): boolean =>
      notes.player === player || this.tokenOf(room, player) === token;
    return this.all
      .filter((place) => !place.isOutside && isOwn(place))
      .sort((a, b) => +!a.isHost - +!b.isHost || (b.visitedAt ?? 0) - (a.visitedAt ?? 0));
  }

  find(room: string, token: string): Place {
    const notes = parseJson(browserStorage.read(this.#key(NOTES, room, token)));
    return { ...(isObject(notes) && notes), room, token };
  }

  has(room: string, token: string): boolean {
    const hasNotes = !!browserStorage.read(this.#key(NOTES, room, token));
    return hasNotes || this.playersOf(room, token).length > 0;
  }

  note(room: string, token: string, changes: Notes): void {
    const notes = { ...this.find(room, token), ...changes, room: undefined, token: undefined };
    browserStorage.write(this.#key(NOTES, room, token), JSON.stringify(notes));
  }

  /** The token with which a page's player comes into a room. */
  tokenOf(room: string, player: PageName): string | undefined {
    return browserStorage.read(this.#key(TOKEN, room, player));
  }

  /** The page's names that come in with a token. */
  playersOf(room: string, token: string): PageName[] {
    return this.#keysOf(TOKEN)
      .filter(([other, player]) => other === room && this.tokenOf(room, player) === token)
      .map(([, player]) => player);
  }

  /** From now on the page's player comes in with this token. Their former place stays in the list. */
  assign(room: string, player: PageName, token: string): void {
    const former = this.tokenOf(room, player);
    if (former && former !== token) this.note(room, former, { player });
    browserStorage.write(this.#key(TOKEN, room, player), token);
  }

  movesOf(room: string, token: string): MoveStore {
    return storedMoves(this.server, room, token);
  }

  /** For a room that is gone. */
  forget(room: string, token: string): void {
    this.movesOf(room, token).change(() => []);
    for (const player of this.playersOf(room, token))
      browserStorage.write(this.#key(TOKEN, room, player));
    browserStorage.write(this.#key(NOTES, room, token));
  }

  #key(kind: string, room: string, last: string | null): string {
    return kind + JSON.stringify([this.server, room, last]);
  }

  #keysOf(kind: string): [room: string, last: string | null][] {
    const start = `${kind}[${JSON.stringify(this.server)},`;
    return browserStorage.keys.flatMap((key) => {
      const parts = key.startsWith(start) && parseJson(key.slice(kind.length));
      return Array.isArray(parts) ? [[parts[1], parts[2]]] : [];
    });
  }
}
