import { tabStorage } from './storage.js';

const HASH = /^#playtags-room=([^&]*)/;
const HOST_PART = /[#&]playtags-host=([\w-]*)[^&]*/;

export const isRoomId = (text: string): boolean => /^[\w-]{22}$/.test(text);

/** The id in a link, or the text itself. A chat may have put a full stop after the link. */
function readRoomId(text: string): string {
  return /(?:playtags-room=|\/rooms\/|^)([\w-]{22})(?![\w-])/.exec(text.trim())?.[1] ?? text;
}

/** The token goes in the hash, which a browser sends to no server. */
export function hostLink(invitation: string, token: string): string {
  return `${invitation}${invitation.includes('#') ? '&' : '#'}playtags-host=${token}`;
}

/** The token of a host's link waits in the tab, through a reload too, until the server has judged it. */
export const hostTokens = {
  read: (room: string): string | undefined => tabStorage.read(`host ${room}`),
  forget: (room: string): void => tabStorage.write(`host ${room}`),

  /** Returns the link's room. */
  keepFrom(link: string): string {
    const [room, token] = [readRoomId(link.replace(HOST_PART, '')), HOST_PART.exec(link)?.[1]];
    if (token && isRoomId(room)) tabStorage.write(`host ${room}`, token);
    return room;
  },
};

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
    return this.invitation ?? tabStorage.read(this.#key);
  }

  /** Takes a host's token out of the page's address, where it would be seen and copied. Returns its room. */
  takeHostLink(): string | undefined {
    const { history } = this.element.ownerDocument.defaultView!;
    const { href, hash } = this.#location;
    if (!HOST_PART.test(hash) || this.#index > 0) return;
    history.replaceState(
      history.state,
      '',
      href.slice(0, -hash.length) + hash.replace(HOST_PART, ''),
    );
    return hostTokens.keepFrom(href);
  }

  linkTo(server: string, room: string): string {
    const [page] = this.#location.href.split('#');
    const own = `${server}/rooms/${room}`;
    return this.#ownsHash && page !== own ? `${page}#playtags-room=${room}` : own;
  }

  remember(server: string, room?: string): void {
    const { history } = this.element.ownerDocument.defaultView!;
    const [page] = this.#location.href.split('#');
    if (!this.#ownsHash) tabStorage.write(this.#key, room);
    else if (page !== `${server}/rooms/${room}`)
      history.replaceState(history.state, '', room ? this.linkTo(server, room) : page);
  }
}
