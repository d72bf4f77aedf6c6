import {
  loadPicture,
  nameOf,
  type ImageSource,
  type Picture,
  type PictureError,
  type PictureNeeds,
} from './picture-loader.js';

export type PictureSource = string | ImageSource | null;

export interface PictureFailure {
  /** The key of the string that says why. */
  key: string;
  /** What to call the source. */
  name: string;
}

/** Holds the picture of the latest source, and drops any load that a newer one has overtaken. */
export class PictureSlot {
  picture?: Picture;
  status: 'loading' | 'ready' | 'error' = 'ready';
  failure?: PictureFailure;
  /** Rises with each new source. */
  serial = 0;
  #source: PictureSource = null;
  #variant = '';
  readonly #settled: () => void;

  constructor(settled: () => void) {
    this.#settled = settled;
  }

  /** Does nothing if `source` is the one it has. A new `variant` marks the same object as changed. */
  request(source: PictureSource, needs: PictureNeeds, variant = ''): void {
    if (source === this.#source && variant === this.#variant) return;
    this.#source = source;
    this.#variant = variant;
    this.reload(needs);
  }

  reload(needs: PictureNeeds): void {
    const source = this.#source;
    const serial = ++this.serial;
    this.picture?.free();
    this.picture = this.failure = undefined;
    this.status = source ? 'loading' : 'ready';
    if (!source) return;
    const settle = (picture?: Picture, error?: PictureError): void => {
      if (serial !== this.serial) return picture?.free();
      this.picture = picture;
      this.failure = error && { key: error.message, name: nameOf(source) };
      this.status = picture ? 'ready' : 'error';
      this.#settled();
    };
    loadPicture(source, needs).then(settle, (error: PictureError) => settle(undefined, error));
  }
}
