import { portOf } from '../../host/port.js';
import type { Translate } from '../../platform/text.js';
import { gamePart, type PartOwner } from './game-part.js';
import type { Jigsaw, JigsawPort, JigsawTypes } from './jigsaw.js';
import { RoomLocation, lastName, tokenFor } from './memory.js';
import { hasPhoto, packPuzzle } from './puzzle-upload.js';
import { RoomError, RoomServer, type Terms } from './server.js';
import { sharesStyles } from './shares.js';
import { Visit, type VisitOwner } from './visit.js';

export interface Answers {
  name: string;
  passphrase?: string;
}

/** What the dialog shows. */
export type Panel =
  | { kind: 'room' }
  | { kind: 'confirm'; label: string; text: string; run(): void }
  | { kind: 'ask'; terms?: Terms; hasPhoto?: boolean; answer(answers?: Answers): void };

export interface RoomHost extends HTMLElement {
  readonly server: string | null;
  readonly player: string | null;
  readonly t: Translate;
}

const cancelled = (): RoomError => new RoomError('cancelled', 'The player or the page gave up.');

/** The ways into a room and out of it, and what the player is asked and told on the way. */
export class RoomController implements PartOwner, VisitOwner {
  port?: JigsawPort;
  visit?: Visit;
  panel?: Panel;
  /** The code of the latest refusal, until the player tries something else. */
  problem?: string;
  isSending = false;
  readonly location: RoomLocation;
  #removePart?: () => void;
  #inviting?: Promise<string>;
  /** Rises with each leaving, which ends whatever was under way. */
  #departures = 0;
  #joining: { resolve(): void; reject(error: Error): void }[] = [];

  constructor(
    readonly host: RoomHost,
    readonly notify: { changed(): void; failed(error: RoomError): void },
  ) {
    this.location = new RoomLocation(host);
  }

  readonly t: Translate = (key, params) => this.host.t(key, params);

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
    const ticket = this.visit?.ticket;
    this.disconnect();
    this.#removePart?.();
    this.port = port;
    this.#removePart = port?.add(gamePart(port, this), sharesStyles);
    if (port && ticket) this.join(ticket.room, ticket.token).catch(() => {});
  }

  /** With `asksFirst`, the player is told what will be sent even if nothing needs asking. */
  invite(asksFirst = false): Promise<string> {
    if (this.visit) return Promise.resolve(this.link);
    this.#inviting ??= this.#attempt(() => this.#create(asksFirst)).finally(() => {
      this.#inviting = undefined;
      this.changed();
    });
    this.changed();
    return this.#inviting;
  }

  async join(room: string, token?: string): Promise<void> {
    if (this.visit?.ticket.room !== room) {
      this.disconnect();
      await this.#attempt(async () => this.#enter(room, token, this.host.player ?? undefined));
    }
    await this.#joined();
  }

  /** The page has named its player anew. They keep their place. */
  rename(): void {
    const { visit, panel } = this;
    const name = this.host.player;
    if (!visit || !name) return;
    tokenFor(visit.server.url, visit.ticket.room, name, visit.ticket.token);
    if (panel?.kind === 'ask') return panel.answer({ name });
    visit.ticket.name = name;
    visit.connection.join();
  }

  leave(): void {
    if (this.visit) this.location.remember(this.visit.server.url);
    this.disconnect();
  }

  /** As `leave`, but the page remembers its room. */
  disconnect(error = cancelled()): void {
    const { visit } = this;
    this.#departures++;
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

  closePanel(): void {
    const { panel } = this;
    this.panel = undefined;
    if (panel?.kind === 'ask') panel.answer();
    this.changed();
  }

  /** Does a host's work, and shows any refusal. */
  manage(method: string, path: string, body?: object): void {
    this.#attempt(() => this.visit!.request(method, path, body)).catch(() => {});
  }

  shareNext(): void {
    const visit = this.visit!;
    this.#attempt(() => this.#sending(() => visit.shareNext())).catch(() => {
      if (visit === this.visit && visit.isChoosing) visit.port.element.restart();
    });
  }

  changed(): void {
    if (this.visit?.connection.status === 'joined' && this.visit.seat.isPlaying)
      for (const { resolve } of this.#joining.splice(0)) resolve();
    this.notify.changed();
  }

  refused(error: RoomError, isFinal: boolean): void {
    const visit = this.visit!;
    if (error.code === 'name') return void this.#askName(visit);
    if (isFinal) {
      // A room that is full, or closed, is worth another try by a reload.
      if (/^(gone|removed)$/.test(error.code)) this.location.remember(visit.server.url);
      this.disconnect(error);
    }
    this.#fail(error);
  }

  get #server(): RoomServer {
    const { server, baseURI } = this.host;
    if (!this.port) throw new RoomError('setup', 'There is no <jigsaw-board> inside.');
    if (!server) throw new RoomError('setup', 'It has no server attribute.');
    return new RoomServer(new URL(server, baseURI).href);
  }

  #enter(room: string, token?: string, name?: string, sent?: Visit['sent']): void {
    const server = this.#server;
    const ticket = { room, name, token: tokenFor(server.url, room, this.host.player, token) };
    this.visit = Object.assign(new Visit(this.port!, server, ticket, this), { sent });
    this.visit.seat.take();
    this.location.remember(server.url, room);
    this.changed();
  }

  #joined(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (!this.visit) return reject(cancelled());
      this.#joining.push({ resolve, reject });
      this.changed();
    });
  }

  async #create(asksFirst: boolean): Promise<string> {
    const [server, port, departures] = [this.#server, this.port!, this.#departures];
    const unlessLeft = <T>(value: T): T => {
      if (departures !== this.#departures) throw cancelled();
      return value;
    };
    const [terms] = unlessLeft(await Promise.all([server.terms(), port.wake()]));
    if (!port.play.live) throw new RoomError('photo', 'The game has no picture.');
    const isPhoto = hasPhoto(port);
    if (isPhoto && !terms.photos) throw new RoomError('photosOff', 'This server takes no photos.');
    let answers: Answers | undefined = { name: this.host.player ?? '' };
    for (let asks = !answers.name || terms.passphrase || (asksFirst && isPhoto); ; asks = true) {
      if (asks) answers = await this.#ask({ terms, hasPhoto: isPhoto });
      if (!answers) throw cancelled();
      try {
        await this.#sending(async () => {
          const { upload, photo } = unlessLeft(await packPuzzle(port));
          const body = { ...upload, ...answers };
          const made = await server.request<{ room: string; token: string }>('POST', '', '', body);
          this.#enter(unlessLeft(made).room, made.token, undefined, {
            photo,
            round: 1,
            view: port.element.save()?.view,
          });
        });
        break;
      } catch (error) {
        if (!/^(name|passphrase)$/.test((error as RoomError).code)) throw error;
        this.problem = (error as RoomError).code;
      }
    }
    this.problem = undefined;
    if (this.panel || asksFirst) this.openPanel();
    await this.#joined();
    return this.link;
  }

  async #askName(visit: Visit): Promise<void> {
    if (visit.ticket.name !== undefined) this.problem = 'name';
    const answers = await this.#ask({});
    if (visit !== this.visit) return;
    if (!answers) return this.leave();
    this.panel = this.problem = undefined;
    visit.ticket.name = answers.name;
    visit.connection.join();
    this.#joined().then(
      () => visit.port.element.focus({ preventScroll: true }),
      () => {},
    );
  }

  async #ask(about: { terms?: Terms; hasPhoto?: boolean }): Promise<Answers | undefined> {
    const answers = await new Promise<Answers | undefined>((answer) =>
      this.openPanel({ kind: 'ask', ...about, answer }),
    );
    if (answers) lastName.write(answers.name);
    return answers;
  }

  async #sending(work: () => Promise<void>): Promise<void> {
    const set = (isSending: boolean): void => {
      this.isSending = isSending;
      this.port?.refresh();
      this.changed();
    };
    set(true);
    await work().finally(() => set(false));
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T> {
    this.problem = undefined;
    try {
      return await work();
    } catch (error) {
      if (this.panel?.kind === 'ask') this.closePanel();
      if (error instanceof RoomError && error.code !== 'cancelled') this.#fail(error);
      throw error;
    }
  }

  #fail(error: RoomError): void {
    if (this.problem === error.code) return;
    this.problem = error.code;
    this.notify.failed(error);
    this.changed();
  }
}
