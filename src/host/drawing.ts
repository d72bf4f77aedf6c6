import type { Game } from '../engine/game.js';
import type { Part } from '../features/part.js';
import { FrameRequest } from '../platform/lifetime.js';
import type { Host } from './host.js';
import { watchDistance } from './distance.js';

/** Draws the board for as long as something moves and someone can see it. At rest there are no frames. */
export class Drawing implements Part {
  /** The game that the view has been told of. */
  #viewed?: Game;
  #hasSize = false;
  readonly #checkDistance: () => void;
  readonly #frames: FrameRequest;
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
    this.#frames = new FrameRequest(host.element, (now) => this.#drawFrame(now));
    const { element, surface } = host;
    this.#checkDistance = watchDistance(element, surface.element, (isFar) => {
      if (!isFar) return surface.restore();
      surface.release();
      this.#release();
    });
  }

  request(): void {
    this.#frames.request();
  }

  resized(): void {
    const { frame, looks, session, surface } = this.#host;
    // Or every game of a long page would be painted once.
    if (!this.#hasSize) this.#checkDistance();
    this.#hasSize = true;
    frame.measureText();
    looks.read();
    this.lookChanged();
    // Resizing has cleared the canvases; waiting for a frame would show them blank.
    if (this.#isViewed && !surface.isReleased) this.#draw(performance.now(), session.game!);
  }

  lookChanged(): void {
    const { parts, surface, element } = this.#host;
    if (this.#isViewed && surface.width) parts.tell('restyled');
    element.requestUpdate();
    this.request();
  }

  dealing(options: Game['options']): void {
    const { frame, runner } = this.#host;
    this.#viewed = undefined;
    frame.setAspect(runner.view.aspect(options));
  }

  shown(game: Game): void {
    this.dealing(game.options);
    this.#viewed = game;
    this.checkpoint();
  }

  changed(): void {
    this.request();
  }

  /** A deal or a save may have used the picture. */
  checkpoint(): void {
    if (this.#host.surface.isReleased) this.request();
  }

  activityChanged(): void {
    const { play, session } = this.#host;
    if (play.isInSight) this.request();
    else session.replay?.ticker.rest();
  }

  phaseChanged(): void {
    this.request();
  }

  get #isViewed(): boolean {
    return !!this.#viewed && this.#viewed === this.#host.session.game;
  }

  #release(): void {
    this.#host.parts.tell('released');
  }

  /** Returns whether anything needs another frame. */
  #draw(now: number, game: Game): boolean {
    const { runner, parts } = this.#host;
    let isMoving = runner.view.draw(now, game);
    for (const part of parts.all) if (part.drawn?.(now, isMoving)) isMoving = true;
    return isMoving;
  }

  #drawFrame(now: number): void {
    const host = this.#host;
    const { session, runner } = host;
    let isMoving = session.isRunning && runner.advance?.(now);
    if (session.replay?.isPlaying && host.play.isInSight) {
      session.advanceReplay(now);
      host.snapshots.invalidate();
      isMoving = true;
    }
    const { game } = session;
    if (host.surface.isReleased) this.#release();
    else if (game && host.surface.width && this.#draw(now, game)) isMoving = true;
    if (isMoving && host.play.isInSight) this.request();
  }
}
