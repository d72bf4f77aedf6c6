import type { Pointing } from '../engine/room-protocol.js';
import type { Point } from '../platform/surface.js';

/** What a view offers to a room: other players' hands on its table. Places are in cells. */
export interface SharedTable {
  /** The picture that is being played, whoever gave it. */
  readonly picture: HTMLCanvasElement;
  /** What this player is carrying. */
  readonly hand: Pointing | undefined;
  toCells(onSurface: Point): [number, number];
  toSurface(x: number, y: number): [number, number];
  /** Says what another player carries, or with no pieces lets it go. */
  carry(player: number, x: number, y: number, pieces: number[]): void;
  /** Draws what other players carry or have just let go, in the surface's own units. */
  drawCarried(host: CanvasRenderingContext2D): void;
  /** Makes this player let go. */
  letGo(): void;
}
