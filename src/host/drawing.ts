import type { Game } from '../engine/game.js';
import type { Part } from '../features/part.js';
import { FrameRequest } from '../platform/lifetime.js';
import { watchDistance } from './distance.js';
import type { Host } from './host.js';

/** Draws the board for as long as something moves and someone can see it. At rest there are no frames. */
export function drawing(host: Host): Part & Host['drawing'] {
  const { element, session, play, parts, surface, frame, looks } = host;
  /** The game that the view has been told of. */
  let viewed: Game | undefined;
  let hasSize = false;

  const isViewed = (): boolean => !!viewed && viewed === session.game;
  /** Returns whether anything needs another frame. */
  const draw = (now: number, game: Game): boolean => {
    let isMoving = host.runner.view.draw(now, game);
    for (const part of parts.all) if (part.drawn?.(now, isMoving)) isMoving = true;
    return isMoving;
  };
  const frames = new FrameRequest(element, (now) => {
    let isMoving = session.isRunning && host.runner.advance?.(now);
    if (session.replay?.isPlaying && play.isInSight) {
      session.advanceReplay(now);
      host.snapshots.invalidate();
      isMoving = true;
    }
    if (surface.isReleased) parts.tell('released');
    else if (session.game && surface.width && draw(now, session.game)) isMoving = true;
    if (isMoving && play.isInSight) request();
  });
  const request = (): void => frames.request();
  const checkDistance = watchDistance(element, surface.element, (isFar) => {
    if (!isFar) return surface.restore();
    surface.release();
    parts.tell('released');
  });
  const lookChanged = (): void => {
    if (isViewed() && surface.width) parts.tell('restyled');
    element.requestUpdate();
    request();
  };
  const dealing = (options: Game['options']): void => {
    viewed = undefined;
    frame.setAspect(host.runner.view.aspect(options));
  };

  return {
    request,
    lookChanged,
    dealing,
    changed: request,
    answered: request,
    phaseChanged: request,
    // A deal or a save may have used the picture.
    checkpoint: () => surface.isReleased && request(),
    activityChanged: () => (play.isInSight ? request() : session.replay?.ticker.rest()),

    shown(game): void {
      dealing(game.options);
      viewed = game;
    },

    resized(): void {
      // Or every game of a long page would be painted once.
      if (!hasSize) checkDistance();
      hasSize = true;
      frame.measureText();
      looks.read();
      lookChanged();
      // Resizing has cleared the canvases; waiting for a frame would show them blank.
      if (isViewed() && !surface.isReleased) draw(performance.now(), session.game!);
    },
  };
}
