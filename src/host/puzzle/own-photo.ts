import { html } from 'lit';
import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import type { Part } from '../../features/part.js';
import { chooseFile, takeFiles } from '../../platform/file-input.js';
import { identify } from '../../platform/picture-identity.js';
import { loadPicture } from '../../platform/picture-loader.js';
import { css } from '../../platform/style-sheets.js';
import type { Content, Share } from '../../ui/content.js';
import type { Command } from '../../ui/controls.js';
import * as icons from '../../ui/icons.js';
import type { Host } from '../host.js';
import { PhotoShelf, type Photo } from './photo-shelf.js';

const MAX_MEGABYTES = 64;
const ADD_ICON = 'M13 5H3v15h17v-8M3 17l5-5 5 5 2-2 5 4M19 3v6M16 6h6';
const CAMERA_ICON = 'M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0';

const styles = css`
  .drop {
    position: absolute;
    inset: 8px;
    z-index: 8;
    display: grid;
    place-content: center;
    border: 3px dashed var(--_accent);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_background) 90%, #0000);
    font-size: 1.4em;
    font-weight: 750;
    pointer-events: none;
  }
`;

/** Tries a file as a picture, at a small size. Rejects with the key of the string that says why not. */
async function inspect(photo: Blob): Promise<Photo> {
  if (photo.size > MAX_MEGABYTES * 1e6) throw new Error('photoTooLarge');
  const picture = await loadPicture(photo, { maxPixels: 64 });
  picture.free();
  const { address } = identify({ ...picture, readable: false }).mark as Photo;
  // A file on disk may be moved, or changed, while it is played.
  return { file: new Blob([await photo.arrayBuffer()], { type: photo.type }), address };
}

/** Lets the player bring a photo (`upload`), keeps it under the author's key, and offers the way back. */
export class OwnPhoto implements Part<PuzzleTypes, Puzzle> {
  #photo?: Blob;
  #isShown = false;
  #isHovered = false;
  /** The latest file that was brought. An earlier one that is slower to read is dropped. */
  #brought?: Blob;
  #shelf?: PhotoShelf;
  #shelfKey: string | null = null;
  #isReading = false;
  readonly #host: Host<Puzzle>;
  readonly #needsPicture: () => boolean;

  constructor(host: Host<Puzzle>, needsPicture: () => boolean) {
    this.#host = host;
    this.#needsPicture = needsPicture;
    host.addStyles(styles);
    takeFiles(host.element, this);
  }

  get isOn(): boolean {
    const { element, dealer, play } = this.#host;
    // A photo has saves of its own, so switching pictures would undo first answers.
    const isFree = !dealer.wrappersSource && !play.race && !element.questions;
    return !!(element as { upload?: boolean }).upload && isFree && this.#needsPicture();
  }

  /** The photo to play, if any; `reading` while storage may still hold one. */
  current(): Blob | 'reading' | undefined {
    const { name, isAutomatic } = this.#host.store;
    const storageKey = isAutomatic ? null : name;
    if (!this.isOn) return;
    if (storageKey !== this.#shelfKey) this.#read(storageKey);
    return this.#isReading ? 'reading' : this.#isShown ? this.#photo : undefined;
  }

  /** The next person must not find a photo that was only held in memory. */
  reset(): void {
    if (this.#shelf) return;
    this.#photo = this.#brought = undefined;
    this.#isShown = false;
    this.#host.properties.invalidate();
  }

  hover(isOver: boolean): void {
    if (isOver !== this.#isHovered) this.#host.element.requestUpdate();
    this.#isHovered = isOver;
  }

  take(file: File): void {
    const { dialogs, t } = this.#host;
    this.#brought = file;
    inspect(file).then(
      (photo) => this.#offer(photo, file),
      ({ message }: Error) => {
        const isKnown = /^(picture(Format|TooLarge|Memory)|photoTooLarge)$/.test(message);
        const text = t(isKnown ? message : 'photoUnreadable', { count: MAX_MEGABYTES });
        const title = t('photoRefused', { name: file.name });
        if (file === this.#brought)
          dialogs.open({ title, text, label: t('photoOther'), run: () => this.#choose() });
      },
    );
  }

  presentAlways({ error }: Readonly<Content>): Share | void {
    const { t, play } = this.#host;
    if (!this.isOn) return;
    const place = error ? 'error' : play.phase === 'ready' ? 'offer' : play.game && 'bar';
    const notes = this.#isShown && play.hasPrize ? [t('photoNoReward')] : [];
    return {
      help: [t('photoHelp')],
      cover: this.#isHovered
        ? html`<div class="drop" .textContent=${t('photoDrop')}></div>`
        : undefined,
      subject: this.#isShown ? t('photoYours') : undefined,
      notes,
      result: { notes },
      commands: place ? this.#commands(place) : [],
    };
  }

  #commands(place: Command['place']): Command[] {
    const { t, dialogs } = this.#host;
    const [photo, isShown] = [this.#photo, this.#isShown];
    const command = (id: string, icon: string, run: () => void): Command => {
      return { id, word: 'photo', place, label: t(id), icon, run };
    };
    const [toggle, remove] = [isShown ? 'photoBack' : 'photoPlay', t('photoRemove')];
    return [
      command(photo ? 'photoOther' : 'photoChoose', ADD_ICON, () => this.#choose()),
      // Android's photo picker has no way to the camera.
      'capture' in HTMLInputElement.prototype &&
        command('photoTake', CAMERA_ICON, () => this.#choose('environment')),
      photo &&
        command(toggle, icons.EXCHANGE, () =>
          this.#leaveGame(t(toggle), () => this.#show(!isShown)),
        ),
      photo &&
        command('photoRemove', icons.BIN, () =>
          dialogs.open({
            title: remove,
            text: t('photoRemoveText'),
            label: remove,
            run: () => void this.#former().then((former) => this.#set(former)),
          }),
        ),
    ].filter((offered) => !!offered);
  }

  #choose(capture?: string): void {
    const kind = { accept: 'image/*', ...(capture && { capture }) };
    chooseFile(this.#host.element, kind, (file) => this.take(file));
  }

  /** The photo that is there now. Only its replacement needs its address, so that is found late. */
  async #former(): Promise<Photo | undefined> {
    return this.#photo && inspect(this.#photo).catch(() => undefined);
  }

  /** Plays a new photo, after a question if a game would be lost for it. */
  async #offer(photo: Photo, file: File): Promise<void> {
    const { dialogs, t } = this.#host;
    const former = await this.#former();
    const hasGame = former && (await this.#shelf?.hasGameOf(former).catch(() => true));
    if (file !== this.#brought) return;
    const label = t('photoPlay');
    const run = (): void => this.#set(former, photo);
    if (former?.address === photo.address) {
      if (!this.#isShown) this.#leaveGame(label, () => this.#show(true));
    } else if (hasGame)
      dialogs.open({ title: t('photoReplace'), text: t('photoReplaceText'), label, run });
    else this.#leaveGame(label, run);
  }

  /** Asks first only where the game on the board could not be come back to. */
  #leaveGame(label: string, run: () => void): void {
    const { play, dialogs } = this.#host;
    if (play.isKept) run();
    else dialogs.confirm(label, run);
  }

  #set(former?: Photo, photo?: Photo): void {
    this.#photo = photo?.file;
    this.#shelf?.replace(former, photo);
    this.#show(!!photo);
  }

  #show(isShown: boolean): void {
    const { properties, frame } = this.#host;
    this.#isShown = isShown;
    this.#isReading = false;
    this.#shelf?.keepShown(isShown);
    properties.invalidate();
    frame.focusSoon();
  }

  #read(storageKey: string | null): void {
    const { store, properties, session } = this.#host;
    const shelf = (this.#shelf = storageKey === null ? undefined : new PhotoShelf(store));
    this.#shelfKey = storageKey;
    this.#photo = undefined;
    this.#isShown = false;
    this.#isReading = !!shelf;
    if (!shelf) return;
    store.retryUntilDone('photo', async () => {
      try {
        const { file, isShown } = await shelf.read();
        if (shelf !== this.#shelf || this.#photo) return;
        this.#photo = file;
        // Storage may answer only on a later try, when another game has begun.
        this.#isShown = isShown && (this.#isReading || !session.live?.moves);
      } finally {
        if (shelf === this.#shelf) this.#isReading = false;
        properties.invalidate();
      }
    });
  }
}
