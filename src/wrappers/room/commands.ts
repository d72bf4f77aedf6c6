import type { Translate } from '../../platform/text.js';
import type { Arrival } from './identity.js';
import type { JigsawPort } from './jigsaw.js';
import type { RoomLocation } from './location.js';
import type { Answers, Panel, Question } from './panel.js';
import type { Problem } from './problem.js';
import type { RoomError, RoomServer } from './server.js';
import type { Visit } from './visit.js';

export interface RoomHost extends HTMLElement {
  readonly server: string | null;
  readonly player: string | null;
  readonly t: Translate;
  readonly text: { readonly lang: string };
}

/** What the controller gives to the steps that it runs, such as making a room or asking for a name. */
export interface RoomCommands {
  readonly host: RoomHost;
  readonly t: Translate;
  readonly server: RoomServer;
  readonly location: RoomLocation;
  readonly problem: Problem;
  readonly port?: JigsawPort;
  readonly visit?: Visit;
  readonly panel?: Panel;
  enter(room: string, arrival?: Arrival): Visit;
  focusOnceJoined(): void;
  leave(): void;
  disconnect(error?: RoomError): void;
  openPanel(panel?: Panel): void;
  closePanel(): void;
  ask(question: Question): Promise<Answers | undefined>;
  whileSending(work: () => Promise<void>): Promise<void>;
  attempt<T>(work: () => Promise<T>): Promise<T>;
  fail(error: RoomError, lostMoves?: number): void;
  changed(): void;
}
