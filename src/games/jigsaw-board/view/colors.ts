import { clamp, range } from '../../../kit/rules.js';
import { readPixels } from '../../../kit/view.js';
import type { World } from '../rules/world.js';
import type { Interaction } from './interaction.js';
import type { Painter } from './painter.js';

/** Red, green and blue, each from 0 to 255. */
export type Color = number[];

const ROUNDS = 8;
/** Each name, with the hue in degrees that it reaches up to. */
const HUES = { red: 15, orange: 42, yellow: 68, green: 172, blue: 255, purple: 300, pink: 345 };

function meanOf(colors: Color[]): Color {
  return range(3).map((i) => colors.reduce((sum, color) => sum + color[i], 0) / colors.length);
}

/** Squared. Hue counts for more than lightness, as it does for someone sorting by eye. */
function difference(a: Color, b: Color): number {
  const [red, green, blue] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
  return ((red + green + blue) / 4) ** 2 + (red - green) ** 2 + ((red + green) / 2 - blue) ** 2;
}

/** The everyday name of a colour, as the end of its string key. */
export function nameOf([red, green, blue]: Color): string {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (most < 45) return 'black';
  if (most - least < 22) return most > 205 ? 'white' : most < 70 ? 'black' : 'grey';
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  const name = Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red';
  if (name === 'red' && least > 140) return 'pink';
  return hue > 10 && hue < 55 && most < 175 ? 'brown' : name;
}

/** The mean colour of each piece, read from the picture when it is first asked for. */
class PieceColors {
  readonly #world: World;
  readonly #painter: Painter;
  #pixels?: Uint8ClampedArray;

  constructor(world: World, painter: Painter) {
    this.#world = world;
    this.#painter = painter;
  }

  meanOf(pieces: number[]): Color {
    return meanOf(pieces.map((piece) => this.#colorOf(piece)));
  }

  /** Splits pieces into a few lists of like colour, the longest first: k-means. */
  split(pieces: number[]): number[][] {
    const colors = pieces.map((piece) => this.#colorOf(piece));
    const count = clamp(Math.round(Math.log2(pieces.length)) - 3, 3, 7);
    const nearest = (color: Color, centres: Color[]): [index: number, distance: number] => {
      const distances = centres.map((centre) => difference(color, centre));
      const least = Math.min(...distances);
      return [distances.indexOf(least), least];
    };
    // Each further list starts from the colour that is furthest from those so far.
    let centres = [meanOf(colors)];
    while (centres.length < count) {
      const distances = colors.map((color) => nearest(color, centres)[1]);
      centres.push(colors[distances.indexOf(distances.reduce((a, b) => Math.max(a, b)))]);
    }
    let lists: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      lists = centres.map(() => []);
      colors.forEach((color, index) => lists[nearest(color, centres)[0]].push(index));
      lists = lists.filter((list) => list.length);
      centres = lists.map((list) => meanOf(list.map((index) => colors[index])));
    }
    return lists.sort((a, b) => b.length - a.length).map((list) => list.map((i) => pieces[i]));
  }

  #colorOf(piece: number): Color {
    const { cols, rows } = this.#world;
    const pixels = (this.#pixels ??= readPixels(this.#painter.copyFor(4), cols, rows));
    return range(3).map((channel) => pixels?.[4 * piece + channel] ?? 128);
  }
}

const known = new WeakMap<Interaction, PieceColors>();

/** Undefined where the picture's pixels cannot be read. */
export function colorsOf(interaction: Interaction): PieceColors | undefined {
  const { world, view, isUnreadable } = interaction;
  if (!isUnreadable && !known.has(interaction))
    known.set(interaction, new PieceColors(world, view.painter));
  return known.get(interaction);
}
