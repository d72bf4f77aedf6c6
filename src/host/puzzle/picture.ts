import { html } from 'lit';
import { clamp } from '../../engine/numbers.js';
import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import { childImage, imageVariant, undeferred } from '../../platform/page-image.js';
import type { Optional } from '../../platform/optional.js';
import type { PictureNeeds } from '../../platform/picture-loader.js';
import { PictureSlot } from '../../platform/picture.js';
import type { PictureIdentity, PictureState } from '../../session/settings.js';
import type { Share } from '../../ui/content.js';
import type { Host } from '../host.js';
import { reportPicture } from '../stage.js';
import type { PuzzleMembers } from './definition.js';
import { optionalKeeping } from './optional-keeping.js';

/** A board that cannot zoom shows no more than the screen has. The window may yet move to a monitor. */
function showablePixels(): number {
  return clamp(screen.width * screen.height * devicePixelRatio ** 2, 1920 * 1080, 6e6);
}

/** Finds the author's picture or the player's, loads it, and says so if that fails. */
export class PuzzlePicture implements Part<PuzzleTypes, Puzzle> {
  readonly slot = new PictureSlot(() => this.#settled());
  #needs!: PictureNeeds;
  #state?: PictureState;
  readonly #host: Host<Puzzle>;
  readonly #element: HTMLElement & PuzzleMembers;
  readonly #builtIn?: Optional<unknown>;

  constructor(host: Host<Puzzle>, builtIn?: Optional<unknown>) {
    this.#builtIn = builtIn;
    this.#host = host;
    this.#element = host.element as unknown as HTMLElement & PuzzleMembers;
  }

  load(
    photo: Blob | 'reading' | undefined,
    needs: PictureNeeds = { maxPixels: showablePixels(), readPixels: true },
  ): PictureState {
    if (photo === 'reading') return { status: 'loading', serial: this.slot.serial };
    const element = this.#element;
    const source = photo ?? element.image ?? element.src ?? childImage(element) ?? null;
    const isImage = !!source && typeof source === 'object' && 'currentSrc' in source;
    // A save knows its picture by the pixels.
    const readPixels = needs.readPixels || this.#host.element.storageKey !== null;
    this.#needs = { ...needs, readPixels, refuseBlank: isImage };
    this.slot.request(source, this.#needs, isImage ? imageVariant(source) : '');
    const { status, serial, picture } = this.slot;
    if (!source && this.#builtIn && !this.#host.optionals.need(this.#builtIn))
      return { status: 'loading', serial };
    const image = picture && isImage ? undeferred(source) : undefined;
    let identity: PictureIdentity | undefined;
    if (status !== this.#state?.status || serial !== this.#state.serial)
      this.#state = {
        status,
        serial,
        isPlayers: !!photo,
        id: picture?.id,
        get identity(): PictureIdentity | undefined {
          return (identity ??= optionalKeeping.value?.identify(picture, image));
        },
      };
    return this.#state;
  }

  released(): void {
    this.slot.picture?.release();
  }

  presentAlways(): Share {
    const { t, properties } = this.#host;
    const { failure } = this.slot;
    const alt = this.#element.alt ?? childImage(this.#element)?.alt;
    const retry = (): void => {
      this.slot.reload(this.#needs);
      properties.invalidate();
    };
    return {
      subject: alt,
      // A loader that keeps the address to itself waits for its image to have a box on the screen.
      overlay: failure?.key === 'pictureBlank' ? [html`<slot></slot>`] : [],
      error: failure && {
        name: 'error',
        title: t('noPicture'),
        text: t(failure.key),
        primary: { label: t('retry'), run: retry },
      },
    };
  }

  #settled(): void {
    const host = this.#host;
    const { failure } = this.slot;
    host.properties.invalidate();
    if (!failure) return;
    host.properties.settle();
    // Settling may have found a newer source.
    if (this.slot.failure !== failure) return;
    host.frame.messages.say(host.t(failure.key));
    reportPicture(host.element, failure);
  }
}
