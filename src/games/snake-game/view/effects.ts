import { DIRECTIONS, STEPS, clamp } from '../../../kit/rules.js';
import { Particles, type ArcadeStage, type Point } from '../../../kit/view.js';
import { middleOf } from '../rules/board.js';
import type { SnakeTypes } from '../rules/index.js';
import type { Item } from '../rules/item.js';
import type { World } from '../rules/world.js';
import { ITEM_COLORS } from './art/items.js';
import type { Pen } from './art/pen.js';
import { skinOf } from './art/skins.js';
import { colorOf } from './art/snake.js';

const GOLD = '#ffc933';
const RED = '#ff4d5e';
const CRASH_MS = 450;
const BANNER_MS = 1200;
const STAR = 'M0-5L1.5-1.8 5-1.5 2.4 1 3 4.5 0 2.7-3 4.5-2.4 1-5-1.5-1.5-1.8z';

/** The effects of a meal, a new level and a crash. Lengths are in cells. */
export class Effects {
  readonly particles = new Particles(() => this.stage.look);
  #crashedAt = -Infinity;

  /** `canvases` are the floor's and then the one above it. `cellPx` is a cell's side, in CSS pixels. */
  constructor(
    readonly stage: ArcadeStage<SnakeTypes>,
    readonly canvases: HTMLCanvasElement[],
    readonly cellPx: (world: World) => number,
  ) {}

  /** Crumbs, a ripple, and the points. */
  ate(world: World, { kind, cell }: Pick<Item, 'kind' | 'cell'>, points: string): void {
    const { look } = this.stage;
    if (!skinOf(look).isLively) return;
    const { particles } = this;
    const { x, y } = middleOf(world.board, cell);
    const size = this.#textSize(world);
    const reach = Math.max(size, 1) * 1.6;
    particles.burst(x, y, reach, ITEM_COLORS[kind], 8);
    if (kind !== 'poison') particles.burst(x, y, reach * 1.3, GOLD, 6);
    particles.ring(x, y, reach, kind === 'poison' ? ITEM_COLORS.poison : '#fff');
    this.scored(world, cell, points);
    if (kind === 'poison') this.#shake(3);
  }

  /** Points that rise from a cell. */
  scored(world: World, cell: number, points: string): void {
    const { look } = this.stage;
    if (!skinOf(look).isLively) return;
    const { x, y } = middleOf(world.board, cell);
    const size = this.#textSize(world);
    const left = clamp(x, size, world.board.cols - size);
    this.particles.pop(left, Math.max(y - size * 0.8, size * 3), size, look.text, points);
  }

  /** A banner in the half of the board that the head is not in, and a wave of gold. */
  leveledUp(world: World, words: string): void {
    const { look } = this.stage;
    if (!skinOf(look).isLively) return;
    const { board, snakes } = world;
    const { cols, rows } = board;
    const head = middleOf(board, snakes[0].head);
    const size = Math.min(rows / 8, (cols * 1.2) / words.length);
    const y = rows * (head.y > rows / 2 ? 0.36 : 0.84);
    this.particles.pop(cols / 2, y, size, colorOf(look, 0), words, BANNER_MS);
    this.particles.ring(head.x, head.y, size * 3, GOLD);
    for (const side of [-1, 1])
      this.particles.burst(cols / 2 + side * size * 1.5, y - size, size * 2, GOLD, 12);
    if (!look.reducedMotion)
      this.canvases[0].animate({ filter: ['brightness(1.18)', 'none'] }, 500);
  }

  /** A bang where the head struck, and a jolt. */
  crashed(world: World, heads: { head: number; way: number }[]): void {
    this.#crashedAt = performance.now();
    const { look } = this.stage;
    if (!skinOf(look).isLively) return;
    const reach = Math.max(this.#textSize(world), 1) * 2.2;
    for (const { head, way } of heads) {
      const { x, y } = middleOf(world.board, head);
      const [dx, dy] = STEPS[DIRECTIONS[way]];
      this.particles.ring(x + dx / 2, y + dy / 2, reach * 1.3, RED);
      for (const color of [GOLD, '#fff'])
        this.particles.burst(x + dx / 2, y + dy / 2, reach, color);
    }
    this.#shake(7);
    if (!look.reducedMotion)
      this.canvases[1].animate({ filter: ['brightness(1.6)', 'none'] }, CRASH_MS);
  }

  /** How far a crash has run, from 0 to 1. */
  crashAt(now: number): number {
    return this.stage.look.reducedMotion ? 1 : clamp((now - this.#crashedAt) / CRASH_MS, 0, 1);
  }

  #textSize(world: World): number {
    const cellPx = this.cellPx(world) || 1;
    return clamp(cellPx * 0.8, 18, 36) / cellPx;
  }

  #shake(px: number): void {
    const { look } = this.stage;
    const translate = [1, -0.8, 0.55, -0.3, 0].map(
      (share) => `${share * px}px ${(-share * px) / 2}px`,
    );
    if (!look.reducedMotion) for (const canvas of this.canvases) canvas.animate({ translate }, 320);
  }
}

/** Stars that circle a dazed head. */
export function drawDaze(pen: Pen, { x, y }: Point, crash: number, scale: number): void {
  for (const star of [0, 1, 2]) {
    const angle = star * 2.1 + crash * 5;
    const [dx, dy] = [Math.cos(angle) * 0.75, Math.sin(angle) * 0.3 - 0.75];
    pen.at(
      x + dx * scale,
      y + dy * scale,
      () => pen.solid(pen.tint(GOLD), 0.8, STAR),
      angle,
      scale / 24,
    );
  }
}
