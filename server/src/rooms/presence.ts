import type { Pointing } from '../../../src/engine/room-protocol.js';
import { LIMITS } from './limits.js';

/** A process that has not spoken for this long has gone, and its players with it. */
const SILENT_MS = 12_000;

/** A player's cursor, as one process tells the others. `since` is when the pieces were picked up. */
export type Point = [player: number, since: number, pointing: Pointing];

/** What is not stored: who is here through other processes, and what each hand holds. */
export class Presence {
  readonly #hands = new Map<number, { pointing: Pointing; since: number; movedAt: number }>();
  readonly #elsewhere = new Map<string, { players: number[]; heardAt: number }>();
  /** The players whose cursors have changed, and whether by this process. */
  readonly #changed = new Map<number, boolean>();

  /** `lost` is told of a player whose piece someone else has. */
  constructor(
    readonly groupOf: (piece: number) => number | undefined,
    readonly lost: (player: number) => void,
  ) {}

  get playersElsewhere(): number[] {
    return [...this.#elsewhere.values()].flatMap(({ players }) => players);
  }

  /** Notes who is here through another process. Returns whether that has changed. */
  heard(process: string, players: number[]): boolean {
    const before = this.#elsewhere.get(process)?.players ?? [];
    this.#elsewhere.set(process, { players, heardAt: Date.now() });
    for (const player of before) if (!players.includes(player)) this.forget(player);
    return `${before}` !== `${players}`;
  }

  /** The groups in every hand but `player`'s. */
  heldAgainst(player: number): Set<number> {
    const held = new Set<number>();
    for (const [other, { pointing }] of this.#hands) {
      if (other === player) continue;
      for (let i = 2; i < pointing.length; i++) held.add(this.groupOf(pointing[i])!);
    }
    return held;
  }

  /** With `since`, another process has allowed it. Of two hands on one piece, the first keeps it. */
  point(player: number, pointing: Pointing, since?: number): void {
    const now = Date.now();
    const before = this.#hands.get(player);
    const pieces = pointing.slice(2);
    const isSameHold = `${pieces}` === `${before?.pointing.slice(2)}`;
    const hand = { pointing, movedAt: now, since: since ?? (isSameHold ? before!.since : now) };
    this.#hands.set(player, hand);
    this.#changed.set(player, since === undefined);
    if (isSameHold || !pieces.length) return;
    const groups = new Set(pieces.map(this.groupOf));
    for (const [other, rival] of this.#hands) {
      const holds = (piece: number, i: number): boolean => i > 1 && groups.has(this.groupOf(piece));
      if (other === player || !rival.pointing.some(holds)) continue;
      const isFirst = since !== undefined && (since - rival.since || player - other) < 0;
      this.letGo(isFirst ? other : player);
      this.lost(isFirst ? other : player);
      if (!isFirst) return;
    }
  }

  letGo(player: number): void {
    const hand = this.#hands.get(player);
    if (!hand || hand.pointing.length < 3) return;
    hand.pointing = hand.pointing.slice(0, 2) as Pointing;
    this.#changed.set(player, this.#changed.get(player) ?? false);
  }

  forget(player: number): void {
    if (this.#hands.delete(player)) this.#changed.set(player, true);
  }

  forgetAll(): void {
    this.#hands.clear();
    this.#changed.clear();
  }

  /** Lets quiet hands go. Returns whether a process has gone. */
  expire(): boolean {
    const now = Date.now();
    for (const [player, { movedAt }] of this.#hands) {
      if (now - movedAt <= LIMITS.quietMs) continue;
      this.#hands.delete(player);
      this.#changed.set(player, false);
    }
    const { size } = this.#elsewhere;
    for (const [process, { heardAt }] of this.#elsewhere)
      if (now - heardAt > SILENT_MS) this.#elsewhere.delete(process);
    return size !== this.#elsewhere.size;
  }

  /** Has every cursor told again, for a newcomer. */
  repeat(): void {
    for (const player of this.#hands.keys())
      this.#changed.set(player, this.#changed.get(player) ?? false);
  }

  /** What has changed since the last call, and the part of it that other processes do not know. */
  takeChanges(): { all: Point[]; own: Point[] } {
    const all = [...this.#changed.keys()].map((player): Point => {
      const { since = 0, pointing = [] as Pointing } = this.#hands.get(player) ?? {};
      return [player, since, pointing];
    });
    const own = all.filter(([player]) => this.#changed.get(player));
    this.#changed.clear();
    return { all, own };
  }
}
