import { colOf, rowOf } from '../../../kit/rules.js';
import {
  addDecoration,
  createCanvas,
  freeCanvas,
  placeOver,
  type GridLayout,
} from '../../../kit/view.js';
import type { Pull } from './input.js';
import type { SlidingWorld } from '../rules/index.js';

export interface SlidingScene {
  world: SlidingWorld;
  layout: GridLayout;
  picture?: HTMLCanvasElement;
  /** Whether a picture has numbers laid over it. */
  isNumbered: boolean;
  /** Before the shuffle the board shows its goal. */
  showsGoal: boolean;
  /** Whether the moves come faster than any player's. */
  isRushed: boolean;
  pull?: Pull;
}

/** Above this, numbers have three digits, and moving every tile at once is too slow to animate. */
const DENSE_CELLS = 100;

/** A plain tile has the hue of the row where it belongs. */
const ROW_HUES = [18, 52, 155, 255, 305, 200];

/** Keeps one div for each tile where the state says it is. CSS transitions do all the moving. */
export class SlidingTiles {
  readonly #root: HTMLElement;
  /** By number; the tile that fills the gap at the win is 0. */
  #tiles: HTMLElement[] = [];
  /** By number, where each was last put, so that only those that move are touched. */
  #places: string[] = [];
  #layout?: GridLayout;
  #showedGoal = false;

  constructor(board: HTMLElement) {
    this.#root = addDecoration(board, 'tiles');
  }

  draw(scene: SlidingScene): void {
    const { world, layout, picture, isNumbered, showsGoal, pull } = scene;
    const count = world.tiles.length;
    if (layout !== this.#layout) this.#build(scene);
    const flags = {
      pictured: picture,
      plain: !picture,
      numbered: isNumbered,
      complete: showsGoal || !world.wrong,
      dense: count > DENSE_CELLS,
      rushed: scene.isRushed,
      shuffling: this.#showedGoal,
    };
    for (const [name, isOn] of Object.entries(flags)) this.#root.classList.toggle(name, !!isOn);
    this.#showedGoal = showsGoal;

    world.tiles.forEach((tile, at) => {
      const home = (tile || count) - 1;
      const cell = showsGoal || !tile ? home : at;
      const isPulled = !!pull?.cells.includes(at);
      const col = colOf(world, cell) + (isPulled ? pull!.dx : 0);
      const row = rowOf(world, cell) + (isPulled ? pull!.dy : 0);
      const place = `${col} ${row} ${isPulled}`;
      if (place === this.#places[tile]) return;
      this.#places[tile] = place;
      const element = this.#tiles[tile];
      placeOver(element, layout.boxAt(col, row));
      element.classList.toggle('pulled', isPulled);
      element.classList.toggle('home', cell === home);
      element.part.toggle('home', cell === home);
    });
  }

  /** Frees the tiles' faces. The next draw cuts them again. */
  release(): void {
    for (const canvas of this.#root.querySelectorAll('canvas')) freeCanvas(canvas);
    this.#layout = undefined;
  }

  /** Shakes a tile that cannot move. */
  shake(tile: number): void {
    if (tile) this.#tiles[tile]?.animate({ translate: ['0', '-3%', '3%', '0'] }, 160);
  }

  /** Sends a wave across the finished board, from its first corner to its last. */
  wave(world: SlidingWorld): void {
    const count = this.#tiles.length;
    if (count > DENSE_CELLS) return;
    this.#tiles.forEach((element, tile) => {
      const home = (tile || count) - 1;
      const share = (colOf(world, home) + rowOf(world, home)) / (world.cols + world.rows);
      element.animate(
        { translate: ['0', '0 -12%', '0'], filter: ['none', 'brightness(1.3)', 'none'] },
        { duration: 380, delay: 140 + share * 450, easing: 'ease-in-out' },
      );
    });
  }

  #build({ world, layout, picture }: SlidingScene): void {
    const root = this.#root;
    const count = world.tiles.length;
    this.release();
    const sheet = picture && layout.fit(picture);
    this.#layout = layout;
    this.#places = [];
    root.replaceChildren();
    root.style.setProperty('--_rim', `${layout.margin * 0.55}px`);
    // Small numbers need more contrast than large ones.
    root.style.setProperty('--_lightness', layout.unit < 56 ? '0.52' : '0.61');
    placeOver(addDecoration(root, 'tray'), layout);
    this.#tiles = world.tiles.map((_, tile) => {
      const element = addDecoration(root, tile ? 'tile' : 'tile last');
      const label = element.appendChild(document.createElement('span'));
      element.part.add('tile');
      const hue = ROW_HUES[rowOf(world, (tile || count) - 1) % ROW_HUES.length];
      element.style.setProperty('--_hue', `${hue}`);
      label.textContent = tile ? `${tile}` : sheet ? '' : '★';
      if (sheet) {
        const { x, y, width, height } = layout.boxOf((tile || count) - 1);
        const { ratio } = layout;
        const face = createCanvas(width * ratio, height * ratio);
        face.drawImage(
          sheet,
          Math.round((layout.x - x) * ratio),
          Math.round((layout.y - y) * ratio),
        );
        element.append(face.canvas);
      }
      return element;
    });
    if (!sheet) return;
    // One canvas covers the tiles of a finished picture: side by side they would show seams.
    sheet.className = 'whole';
    placeOver(root.appendChild(sheet), layout);
  }
}
