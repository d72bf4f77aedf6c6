/** What the browser keeps for rooms. Where storage is blocked, a reload makes a new player. */
import { newToken } from './server.js';

const HASH = /^#playtags-room=([^&]*)/;

type StorageName = 'localStorage' | 'sessionStorage';

function read(storage: StorageName, key: string): string | undefined {
  try {
    return window[storage].getItem(`playtags-room ${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

function write(storage: StorageName, key: string, value?: string): void {
  try {
    if (value) window[storage].setItem(`playtags-room ${key}`, value);
    else window[storage].removeItem(`playtags-room ${key}`);
  } catch {
    // The room goes on without it.
  }
}

/** The name that was last typed. */
export const lastName = {
  read: (): string => read('localStorage', 'name') ?? '',
  write: (name: string): void => write('localStorage', 'name', name),
};

/** A player's secret for one room. A page that names its player has one for each name. */
export function tokenFor(
  server: string,
  room: string,
  player: string | null,
  given?: string,
): string {
  const key = JSON.stringify([server, room, player]);
  const token = given ?? read('localStorage', key) ?? newToken();
  write('localStorage', key, token);
  return token;
}

/** The id in a link, or the text itself. A chat may have put a full stop after the link. */
export function readRoomId(text: string): string {
  return /(?:playtags-room=|\/rooms\/|^)([\w-]{22})(?![\w-])/.exec(text.trim())?.[1] ?? text;
}

/** Which room a page is in: by its address where it can, and else for as long as the tab lives. */
export class RoomLocation {
  constructor(readonly element: Element) {}

  get #location(): Location {
    return this.element.ownerDocument.location;
  }

  /** Its place among the page's rooms. Only the first takes invitations. */
  get #index(): number {
    const root = this.element.getRootNode() as ParentNode;
    return [...root.querySelectorAll('playtags-room')].indexOf(this.element as never);
  }

  get #key(): string {
    return JSON.stringify([this.#location.href, this.#index]);
  }

  /** Whether this page's own address can be an invitation. */
  get #ownsHash(): boolean {
    const view = this.element.ownerDocument.defaultView!;
    const { protocol, hash } = this.#location;
    return (
      /^http/.test(protocol) && view.top === view && !this.#index && (!hash || HASH.test(hash))
    );
  }

  /** The room in the page's address. */
  get invitation(): string | undefined {
    const id = this.#index ? undefined : HASH.exec(this.#location.hash)?.[1];
    return id ? readRoomId(id) : undefined;
  }

  get room(): string | undefined {
    return this.invitation ?? read('sessionStorage', this.#key);
  }

  linkTo(server: string, room: string): string {
    const [page] = this.#location.href.split('#');
    const own = `${server}/rooms/${room}`;
    return this.#ownsHash && page !== own ? `${page}#playtags-room=${room}` : own;
  }

  remember(server: string, room?: string): void {
    const { history } = this.element.ownerDocument.defaultView!;
    const [page] = this.#location.href.split('#');
    if (!this.#ownsHash) write('sessionStorage', this.#key, room);
    else if (page !== `${server}/rooms/${room}`)
      history.replaceState(history.state, '', room ? this.linkTo(server, room) : page);
  }
}
