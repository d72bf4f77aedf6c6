import { portOf } from '../../host/port.js';
import type { Translate } from '../../platform/text.js';
import type { RoomCommands, RoomHost } from './commands.js';
import { gamePart, type PartOwner } from './game-part.js';
import { Identity, type Arrival } from './identity.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { RoomLocation, hostTokens, isRoomId } from './location.js';
import { makeRoom } from './make-room.js';
import type { Answers, Panel, Question } from './panel.js';
import { Places } from './places.js';
import { Problem } from './problem.js';
import { RoomList } from './room-list.js';
import { RoomError, RoomServer, cancelled } from './server.js';
import { sharesStyles } from './shares.js';
import { lastName } from './storage.js';
import { turnedAway } from './turned-away.js';
import { Visit, type VisitOwner } from './visit.js';

/** The ways into a room and out of it, and what the player is asked and told on the way. */
export class RoomController implements PartOwner, RoomCommands, VisitOwner {
  port?: JigsawPort;
  visit?: Visit;
  panel?: Panel;
  isSending = false;
  readonly problem = new Problem(() => this.notify.changed());
  readonly location: RoomLocation;
  #removePart?: () => void;
  #inviting?: Promise<string>;
  /** Aborts with each leaving, which ends whatever was under way. */
  #stay = new AbortController();
  #joining: { resolve(): void; reject(error: Error): void }[] = [];

  constructor(
    readonly host: RoomHost,
    readonly notify: { changed(): void; failed(error: RoomError): void },
  ) {
    this.location = new RoomLocation(host);
  }

  readonly t: Translate = (key, params) => this.host.t(key, params);

  /** Throws where the element lacks its jigsaw or its server. */
  get server(): RoomServer {
    const { server, baseURI } = this.host;
    if (!this.port) throw new RoomError('setup', 'There is no <jigsaw-board> inside.');
    if (!server) throw new RoomError('setup', 'It has no server attribute.');
    return new RoomServer(new URL(server, baseURI).href);
  }

  get list(): RoomList | undefined {
    return this.port && this.host.server ? new RoomList(this, this.server) : undefined;
  }

  get link(): string {
    return this.location.linkTo(this.visit!.server.url, this.visit!.ticket.room);
  }

  get isInviting(): boolean {
    return !!this.#inviting;
  }

  /** Takes the jigsaw that is inside now. Another jigsaw stays in the same room. */
  attach(game?: Element): void {
    const port = game && portOf<JigsawTypes, Jigsaw>(game);
    if (port === this.port) return;
    const { visit } = this;
    this.disconnect();
    this.#removePart?.();
    this.port = port;
    this.#removePart = port?.add(gamePart(port, this), sharesStyles);
    if (port && visit) this.#begin(visit.server, visit.identity);
  }

  /** With `asksFirst`, the player is told what will be sent even if nothing needs asking. */
  invite(asksFirst = false): Promise<string> {
    if (this.visit) return Promise.resolve(this.link);
    this.#inviting ??= this.attempt(async () => {
      await makeRoom(this, asksFirst, this.#stay.signal);
      if (this.panel || asksFirst) this.openPanel();
      await this.joined();
      return this.link;
    }).finally(() => {
      this.#inviting = undefined;
      this.changed();
    });
    this.changed();
    return this.#inviting;
  }

  async join(room: string): Promise<void> {
    const isThere = this.visit?.ticket.room === room;
    if (!isThere) this.disconnect();
    if (!isThere || hostTokens.read(room)) await this.attempt(async () => this.enter(room));
    await this.joined();
  }

  /** Goes into a room, or stays in it as another player. */
  enter(room: string, arrival?: Arrival): Visit {
    const { server } = this;
    if (!isRoomId(room)) throw new RoomError('gone', `“${room}” is no room's id or link.`, 'link');
    const identity = new Identity(new Places(server.url), room, this.host.player, arrival);
    this.problem.clear();
    if (this.visit) this.closePanel();
    return this.#begin(server, identity);
  }

  /** Resolves once the room's puzzle is on the board. */
  joined(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.visit) return reject(cancelled());
      this.#joining.push({ resolve, reject });
      this.changed();
    });
  }

  /** The dialog has gone, and so perhaps has the button that opened it. */
  focusOnceJoined(): void {
    this.joined().then(
      () => this.port?.element.focus({ preventScroll: true }),
      () => {},
    );
  }

  leave(): void {
    if (this.visit) this.location.remember(this.visit.server.url);
    this.disconnect();
  }

  /** As `leave`, but the page remembers its room. */
  disconnect(error = cancelled()): void {
    const { visit } = this;
    this.#stay.abort();
    this.#stay = new AbortController();
    this.visit = undefined;
    this.isSending = false;
    this.closePanel();
    visit?.close();
    for (const { reject } of this.#joining.splice(0)) reject(error);
  }

  openPanel(panel: Panel = { kind: 'room' }): void {
    this.panel = panel;
    this.changed();
  }

  /** What the dialog has said of a problem goes with it. */
  closePanel(): void {
    const { panel } = this;
    this.panel = undefined;
    if (panel?.kind === 'ask') panel.answer();
    this.problem.clear();
    this.changed();
  }

  /** Resolves to nothing if the dialog is closed. */
  async ask(question: Question): Promise<Answers | undefined> {
    const answers = await new Promise<Answers | undefined>((answer) =>
      this.openPanel({ kind: 'ask', ...question, answer }),
    );
    if (answers) lastName.write(answers.name);
    return answers;
  }

  /** Does a host's work, and shows any refusal. */
  manage(work: (visit: Visit) => Promise<unknown>): void {
    this.attempt(() => work(this.visit!)).catch(() => {});
  }

  shareNext(): void {
    const visit = this.visit!;
    this.attempt(() => this.whileSending(() => visit.shareNext())).catch(() => {
      if (visit === this.visit && visit.isChoosing) visit.port.element.restart();
    });
  }

  async whileSending(work: () => Promise<void>): Promise<void> {
    const set = (isSending: boolean): void => {
      this.isSending = isSending;
      this.port?.refresh();
      this.changed();
    };
    set(true);
    await work().finally(() => set(false));
  }

  /** Shows any refusal that `work` meets, and passes it on. */
  async attempt<T>(work: () => Promise<T>): Promise<T> {
    this.problem.clear();
    try {
      return await work();
    } catch (error) {
      if (this.panel?.kind === 'ask') this.closePanel();
      if (error instanceof RoomError && error.code !== 'cancelled') this.fail(error);
      throw error;
    }
  }

  changed(): void {
    if (this.visit?.connection.status === 'joined' && this.visit.seat.isPlaying)
      for (const { resolve } of this.#joining.splice(0)) resolve();
    this.notify.changed();
  }

  welcomed(isNewPuzzle: boolean): void {
    this.problem.clear(isNewPuzzle ? undefined : /^(unreachable|blocked)$/);
  }

  refused(error: RoomError, isFinal: boolean): void {
    if (isFinal) turnedAway(this, this.visit!, error);
    else this.fail(error);
  }

  /** Tells the player and the page of a refusal. */
  fail(error: RoomError, lostMoves?: number): void {
    const { problem, visit } = this;
    if (problem.code === error.shownAs) return;
    if (error.code === 'rooms') this.list?.open();
    problem.set(error.shownAs, lostMoves);
    // A request may fail after the element has left the page, and nothing would then stop the checks.
    if (error.code === 'unreachable' && this.host.isConnected)
      problem.clearOnceAnswered(visit?.server ?? this.server);
    this.notify.failed(error);
  }

  #begin(server: RoomServer, identity: Identity): Visit {
    const former = this.visit;
    this.visit = undefined;
    former?.close();
    const visit = (this.visit = new Visit(this.port!, server, identity, this, former?.ownGame));
    visit.seat.take();
    this.location.remember(server.url, identity.ticket.room);
    this.joined().then(
      () => this.list?.tidy(),
      () => {},
    );
    return visit;
  }
}
