import { html } from 'lit';
import { clamp } from '../../engine/numbers.js';
import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import { childImage, imageVariant, undeferred } from '../../platform/page-image.js';
import type { Optional } from '../../platform/optional.js';
import type { PictureNeeds } from '../../platform/picture-loader.js';
import { PictureSlot } from '../../platform/picture.js';
import type { PictureIdentity, PictureState } from '../../session/settings.js';
import type { Host } from '../host.js';
import { reportPicture } from '../stage.js';
import type { PuzzleMembers } from './definition.js';
import { optionalStoredFeatures } from './optional-stored-features.js';

/** A board that cannot zoom shows no more than the screen has. The lower limit allows for a move to a larger monitor. */
function showablePixels(): number {
  return clamp(screen.width * screen.height * devicePixelRatio ** 2, 1920 * 1080, 6e6);
}

interface PuzzlePicture extends Part<PuzzleTypes, Puzzle> {
  readonly slot: PictureSlot;
  load(photo: Blob | 'reading' | undefined, needs?: PictureNeeds): PictureState;
}

/** Finds the author's picture or the player's, loads it, and says so if that fails. */
export function puzzlePicture(host: Host, builtIn?: Optional<unknown>): PuzzlePicture {
  const { properties, optionals, t } = host;
  const element = host.element as Host['element'] & PuzzleMembers;
  let lastNeeds: PictureNeeds;
  let state: PictureState | undefined;
  const firstChild = !host.laziness.isAsleep && element.firstElementChild;

  const slot: PictureSlot = new PictureSlot(() => {
    const { failure } = slot;
    properties.invalidate();
    if (!failure) return;
    properties.settle();
    // Settling may have found a newer source.
    if (slot.failure !== failure) return;
    host.frame.messages.say(t(failure.key));
    reportPicture(element, failure);
  });
  const retry = (): void => {
    slot.reload(lastNeeds);
    properties.invalidate();
  };

  /** A photo that the page has shown while the script loaded stays until the game has it too. */
  const hasPoster = (): boolean =>
    firstChild === childImage(element) &&
    host.session.phase === 'loading' &&
    slot.serial < 2 &&
    !(slot.picture ?? element.image ?? element.src) &&
    !(element as { mystery?: boolean }).mystery;

  return {
    slot,
    released: () => slot.picture?.release(),

    load(photo, needs = { maxPixels: showablePixels(), readPixels: true }): PictureState {
      if (photo === 'reading') return { status: 'loading', serial: slot.serial };
      const source = photo ?? element.image ?? element.src ?? childImage(element) ?? null;
      const isImage = !!source && typeof source === 'object' && 'currentSrc' in source;
      // A save knows its picture by the pixels. Only the author's key is worth a second request.
      const readPixels = needs.readPixels || element.storageKey !== null;
      lastNeeds = { ...needs, readPixels, refuseBlank: isImage };
      slot.request(source, lastNeeds, isImage ? imageVariant(source) : '');
      const { status, serial, picture } = slot;
      if (!source && builtIn && !optionals.need(builtIn)) return { status: 'loading', serial };
      const image = picture && isImage ? undeferred(source) : undefined;
      let identity: PictureIdentity | undefined;
      if (status !== state?.status || serial !== state.serial)
        state = {
          status,
          serial,
          isPlayers: !!photo,
          id: picture?.id,
          get identity(): PictureIdentity | undefined {
            return (identity ??= optionalStoredFeatures.value?.identify(picture, image));
          },
        };
      return state;
    },

    presentAlways: () => ({
      subject: element.alt ?? childImage(element)?.alt,
      // A loader that keeps the address to itself waits for its image to have a box on the screen.
      overlay: slot.failure?.key === 'pictureBlank' ? [html`<slot></slot>`] : [],
      cover: hasPoster() ? html`<slot class="poster"></slot>` : undefined,
      error: slot.failure && {
        name: 'error',
        title: t('noPicture'),
        text: t(slot.failure.key),
        primary: { label: t('retry'), run: retry },
      },
    }),
  };
}
