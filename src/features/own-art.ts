import type { Art, Skin } from '../platform/skin/index.js';
import type { Sound } from '../platform/sound.js';
import type { Part } from './part.js';
import type { Play } from './play.js';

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
export function ownArt(stage: { skin: Skin; sound: Sound; play: Play }): Part {
  const { skin, sound, play } = stage;
  return {
    // A lazy game may have woken.
    configured: () => skin.scan(),
    dealing: () => void skin.deal++,

    activityChanged(): void {
      // An arcade game has a tune of its own, and knows when to play it.
      if (!play.live?.isRealTime) sound.music(play.isRunning);
      if (play.phase === 'paused' || !play.isInSight) sound.stopRecordings();
    },

    present: ({ isRealTime }) => ({
      emblem: shown(skin.picture('logo'), 'logo'),
      // An arcade game paints it on a canvas that it has anyway, which spares each frame a layer.
      backdrop: isRealTime ? undefined : shown(skin.picture('backdrop'), 'backdrop'),
    }),
  };
}
