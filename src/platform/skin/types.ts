import type { LitElement } from 'lit';
import type { Optional } from '../optional.js';

export type Cue = 'move' | 'score' | 'win' | 'lose';

/** One of the author's pictures, ready to draw. */
export interface Art {
  /** Its `alt`. */
  readonly name: string;
  /** Width over height. */
  readonly aspect: number;
  /** All its pixels. */
  readonly canvas: HTMLCanvasElement;
  /** Draws it round a point, as large as fits in `width` × `height`. It is for painting a sprite once. */
  draw(
    context: CanvasRenderingContext2D,
    x: number,
    y: number,
    width: number,
    height: number,
  ): void;
  /** Fills the context's whole canvas, cropped to its shape. */
  cover(context: CanvasRenderingContext2D): void;
}

export interface SkinHost {
  readonly element: LitElement & { muted: boolean };
  /** The game's own picture slots. */
  readonly sprites: readonly string[];
  /** Whether a lazy game must fetch nothing yet. */
  isAsleep(): boolean;
  /** Resolves to undefined if the part cannot be fetched. */
  load<Value>(part: Optional<Value>): Promise<Value | undefined>;
  /** A file has come, gone or failed. */
  changed(): void;
  report(code: 'image' | 'audio', message: string): void;
}
