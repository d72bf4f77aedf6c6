import type { GameTypes } from '../engine/rules.js';
import type { Art } from '../platform/skin/index.js';
import type { FeatureContext, Part } from './feature.js';

/** Dresses a picture's canvas for the frame. One without a name is ornament. */
function shown(art: Art | undefined, className: string): Element | undefined {
  if (!art) return;
  const { canvas, name } = art;
  canvas.className = className;
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', name);
  canvas.setAttribute('aria-hidden', `${!name || className !== 'logo'}`);
  return canvas;
}

/** What an author's files do on every game: the logo, the backdrop, and a puzzle's music. */
export function ownArt<T extends GameTypes>({ skin, sound, session }: FeatureContext<T>): Part<T> {
  return {
    // A lazy game may have woken.
    configured: () => skin.scan(),
    dealing: () => void skin.deal++,

    activityChanged(): void {
      // An arcade game has a tune of its own, and knows when to play it.
      if (!session.live?.isRealTime) sound.music(session.isRunning);
      if (session.phase === 'paused' || session.holds.has('unseen')) sound.stopRecordings();
    },

    present(content, game): void {
      content.emblem = shown(skin.picture('logo'), 'logo') ?? content.emblem;
      // An arcade game paints it on a canvas that it has anyway, which spares each frame a layer.
      if (!game.isRealTime) content.backdrop = shown(skin.picture('backdrop'), 'backdrop');
    },
  };
}
