import { html, type TemplateResult } from 'lit';
import { textField } from '../../engine/fields.js';
import { whileConnected } from '../../platform/lifetime.js';
import { puzzleStrings } from '../../ui/strings.js';
import { dialogStyles, syncDialog } from '../dialog.js';
import { serverField } from '../server-field.js';
import { WrapperElement } from '../wrapper-element.js';
import { renderBar } from './bar.js';
import { RoomController } from './controller.js';
import { keepEndInView } from './keep-in-view.js';
import { hostTokens } from './location.js';
import { followPageName } from './naming.js';
import { renderPanel } from './panel-view.js';
import { roomStrings } from './strings.js';
import { roomStyles } from './styles.js';
import type { RoomEventMap, RoomState } from './types.js';

/**
 * Lets the `<jigsaw-board>` inside it be solved by several people, each at their own screen.
 *
 * @tag playtags-room
 * @fires {CustomEvent<null>} statechange - `state` has changed.
 * @fires {CustomEvent<{ code, message }>} error - An attribute was refused, or the server refused something.
 * @csspart bar - The bar over the game.
 * @csspart dialog - The dialog that invites, asks for a name and lists the players.
 */
export class PlaytagsRoom extends WrapperElement<RoomEventMap> {
  static {
    this.defineOptions({ server: serverField, player: textField });
  }

  /** The address of the server, such as `https://games.example`. */
  declare server: string | null;
  /** The player's name. Without it, the player is asked. */
  declare player: string | null;

  readonly #room: RoomController = new RoomController(this, {
    changed: () => this.requestUpdate(),
    failed: ({ code, message }) => {
      console.warn(`<playtags-room> ${message}`);
      this.dispatchEvent(new CustomEvent('error', { detail: { code, message } }));
    },
  });
  #state: RoomState = { status: 'alone', room: null, players: [], you: null };
  #toldState = this.#state;
  /** Whether the page's address has yet to be looked at for an invitation. */
  #mayBeInvited = true;
  #focused?: Element | null;
  /** Until the page has been parsed, an unseen bar keeps its place, so that the game does not jump. */
  #isConfigured = false;

  /** @internal */
  constructor() {
    super({ percent: puzzleStrings.percent, ...roomStrings }, [dialogStyles, roomStyles]);
    const room = this.#room;
    whileConnected(this, (_, view) => keepEndInView(this, view, () => !!room.visit));
    whileConnected(this, (listen, view) => {
      room.location.takeHostLink();
      listen(view, 'online', () => {
        room.visit?.wake();
        room.changed();
      });
      listen(view, 'offline', () => room.changed());
      listen(view.document, 'visibilitychange', () => view.document.hidden || room.visit?.wake());
      listen(view, 'hashchange', () => {
        const hosted = room.location.takeHostLink();
        if (hosted) this.join(hosted).catch(() => {});
        else this.#mayBeInvited = !!room.location.invitation;
        this.options.invalidate();
      });
      // A move to another parent is over by then.
      return () =>
        queueMicrotask(() => {
          if (this.isConnected) return;
          room.disconnect();
          this.#mayBeInvited = true;
        });
    });
  }

  /** `{ status, room, players, you }`: a plain snapshot, the same object until it changes. */
  get state(): RoomState {
    const { visit, isSending } = this.#room;
    const here = visit?.players.filter(({ isHere }) => isHere) ?? [];
    const state: RoomState = {
      status: visit?.connection.status ?? (isSending ? 'connecting' : 'alone'),
      room: visit?.ticket.room ?? null,
      players: here.map(({ id, name, color, joins }) => ({ id, name, color, joins })),
      you: visit?.connection.you ?? null,
    };
    if (JSON.stringify(state) !== JSON.stringify(this.#state)) this.#state = state;
    return this.#state;
  }

  /** Makes a room from the game as it stands, and resolves to its link. In a room, it gives that room's. */
  async invite(): Promise<string> {
    return (await this.#ready()).invite();
  }

  /** Joins a room, by its id, its link or its host's link. Resolves once its puzzle is on the board. */
  async join(id: string): Promise<void> {
    this.#mayBeInvited = false;
    return (await this.#ready()).join(hostTokens.keepFrom(String(id)));
  }

  /** Leaves the room, and brings the player's own game back. */
  leave(): void {
    this.#mayBeInvited = false;
    this.#room.leave();
  }

  /** @internal */
  override render(): TemplateResult {
    const room = this.#room;
    const isOffered = room.port && (this.server || room.visit);
    const look = isOffered ? '' : this.server && !this.#isConfigured ? 'awaited' : 'absent';
    return html`${this.renderFrame([renderBar(room), renderPanel(room)], look)}<slot></slot>`;
  }

  protected configured(): void {
    const room = this.#room;
    this.#isConfigured = true;
    room.attach(this.games.find(({ localName }) => localName === 'jigsaw-board'));
    if (!this.#mayBeInvited || !room.port || !this.server || !this.isConnected) return;
    const id = room.location.room;
    this.#mayBeInvited = false;
    if (!id) return;
    const isInvited = !!room.location.invitation;
    const show = (): unknown => isInvited && this.scrollIntoView({ block: 'nearest' });
    show();
    // A phone's keyboard may have moved the page while the name was typed.
    room.join(id).then(
      () => requestAnimationFrame(show),
      () => {},
    );
  }

  protected override optionChanged(name: string): void {
    if (name === 'player') followPageName(this.#room);
  }

  protected override updated(): void {
    super.updated();
    const dialog = syncDialog(this);
    const first = dialog.querySelector<HTMLElement>('[autofocus]');
    // What had the focus may have gone with the last panel, or with a player's row.
    if (first !== this.#focused || !dialog.contains(this.shadowRoot!.activeElement)) first?.focus();
    this.#focused = first;
    if (this.state === this.#toldState) return;
    this.#toldState = this.#state;
    this.dispatchEvent(new CustomEvent('statechange'));
  }

  /** The jigsaw's script may come after this one. */
  async #ready(): Promise<RoomController> {
    if (this.querySelector('jigsaw-board') && !this.#room.port) {
      await customElements.whenDefined('jigsaw-board');
      this.options.invalidate();
    }
    this.options.settle();
    return this.#room;
  }
}
