import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import type { Part } from '../features/feature.js';
import { FrameRequest } from '../platform/lifetime.js';
import type { Context } from './context.js';
import { watchDistance } from './distance.js';

/** Draws the board for as long as something moves and someone can see it. At rest there are no frames. */
export class Drawing<T extends GameTypes, G extends Game<T>> implements Part<T, G> {
  /** The game that the view has been told of. */
  #viewed?: G;
  #hasSize = false;
  readonly #checkDistance: () => void;
  readonly #frames: FrameRequest;
  readonly #context: Context<T, G>;

  constructor(context: Context<T, G>) {
    this.#context = context;
    this.#frames = new FrameRequest(context.element, (now) => this.#drawFrame(now));
    const { element, surface } = context;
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
    const { frame, looks, runner, session, surface } = this.#context;
    // Or every game of a long page would be painted once.
    if (!this.#hasSize) this.#checkDistance();
    this.#hasSize = true;
    frame.measureText();
    looks.read();
    this.lookChanged();
    // Resizing has cleared the canvases; waiting for a frame would show them blank.
    if (this.#isViewed && !surface.isReleased) runner.view.draw(performance.now(), session.game!);
  }

  lookChanged(): void {
    const { parts, surface, element } = this.#context;
    if (this.#isViewed && surface.width) for (const part of parts) part.restyled?.();
    element.requestUpdate();
    this.request();
  }

  dealing(options: T['options']): void {
    const { frame, runner } = this.#context;
    this.#viewed = undefined;
    frame.setAspect(runner.view.aspect(options));
  }

  shown(game: G): void {
    this.dealing(game.options);
    this.#viewed = game;
    this.checkpoint();
  }

  changed(): void {
    this.request();
  }

  /** A deal or a save may have used the picture. */
  checkpoint(): void {
    if (this.#context.surface.isReleased) this.request();
  }

  activityChanged(): void {
    const { isInSight, session } = this.#context;
    if (isInSight) this.request();
    else session.replay?.ticker.rest();
  }

  phaseChanged(): void {
    this.request();
  }

  get #isViewed(): boolean {
    return !!this.#viewed && this.#viewed === this.#context.session.game;
  }

  #release(): void {
    for (const part of this.#context.parts) part.released?.();
  }

  #drawFrame(now: number): void {
    const context = this.#context;
    const { session, runner } = context;
    let isMoving = session.isRunning && runner.advance?.(now);
    if (session.replay?.isPlaying && context.isInSight) {
      session.advanceReplay(now);
      context.stateChanged();
      isMoving = true;
    }
    const { game } = session;
    if (context.surface.isReleased) this.#release();
    else if (game && context.surface.width && runner.view.draw(now, game)) isMoving = true;
    if (isMoving && context.isInSight) this.request();
  }
}
