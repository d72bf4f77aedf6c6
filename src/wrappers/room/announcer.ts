import type { Change } from '../../engine/game.js';
import type { RoomPlayer } from '../../engine/room-protocol.js';
import type { Translate } from '../../platform/text.js';
import type { DropReason } from './connection.js';
import type { JigsawPort, JigsawTypes } from './jigsaw.js';
import { problemText } from './problem.js';

/** In a larger room, comings and goings would drown out the game for a screen reader. */
const MAX_ANNOUNCED = 12;
const PROGRESS_MS = 15_000;

/** What the game tells its player of the room: aloud, or in a notice too. */
export class Announcer {
  readonly #news = new Set<string>();
  #droppedMoves = 0;
  #progressAt = -Infinity;

  /** `isShowing` is whether the room's puzzle is on the board. */
  constructor(
    readonly port: JigsawPort,
    readonly t: Translate,
    readonly isShowing: () => boolean,
  ) {}

  /** Something has overtaken the player, and `count` of their moves with it. */
  overtaken(reason: DropReason, count = 0): void {
    const { t } = this;
    this.#news.add(typeof reason === 'string' ? t(`room.${reason}`) : problemText(reason.code, t));
    this.#droppedMoves += count;
    // All that one message brings goes in one notice.
    queueMicrotask(() => this.tellNews());
  }

  /** A notice soon passes, so it waits until the player can see it. */
  tellNews(): void {
    const { port, t } = this;
    if (!this.#news.size || !this.isShowing() || port.element.ownerDocument.hidden) return;
    const count = this.#droppedMoves;
    port.notify([...this.#news, ...(count ? [t('room.dropped', { count })] : [])].join(' '));
    this.#news.clear();
    this.#droppedMoves = 0;
  }

  /** Tells a screen reader who of the `others` has come or gone. */
  attendance(others: RoomPlayer[], before: Set<number>, here: Set<number>): void {
    if (here.size > MAX_ANNOUNCED) return;
    for (const { id, name } of others) {
      if (here.has(id) !== before.has(id))
        this.port.say(this.t(here.has(id) ? 'room.came' : 'room.left', { name }));
    }
  }

  /** Tells a screen reader now and then how the others get on. */
  progress(name: string, { effect }: Change<JigsawTypes>): void {
    const isDue = performance.now() > this.#progressAt + PROGRESS_MS;
    const { playing } = this.port.play;
    if (!isDue || !playing || !this.isShowing() || !effect?.joined.length) return;
    this.#progressAt = performance.now();
    const percent = Math.floor(playing.progress * 100);
    this.port.say(this.t('room.progress', { name, percent }));
  }
}
