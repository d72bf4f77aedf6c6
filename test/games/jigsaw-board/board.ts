import '../../../src/jigsaw-board.js';
import type { JigsawBoard } from '../../../src/jigsaw-board.js';
import {
  centre,
  frames,
  mount,
  screenshot,
  testPicture,
  until,
  wheel,
  type Point,
} from '../../support/index.js';

const picture = testPicture(600, 400);

export async function board(attributes = '', width = 900): Promise<JigsawBoard> {
  const html = `<jigsaw-board ${attributes} src="${picture}" seed="test" autostart muted></jigsaw-board>`;
  return mount<JigsawBoard>(html, width);
}

export const pieceRect = (game: JigsawBoard, piece: number) => game.rectOf({ piece })!;
export const cellRect = (game: JigsawBoard, cell: number) => game.rectOf({ cell })!;
export const find = (game: JigsawBoard, selector: string) =>
  game.shadowRoot!.querySelector(selector)!;
export const tableRect = (game: JigsawBoard) => find(game, '[part=board]').getBoundingClientRect();

export async function button(game: JigsawBoard, label: string): Promise<Element> {
  await game.updateComplete;
  return until(() => find(game, `button[aria-label^="${label}"]`), `the ${label} button`);
}

/** The viewport point at a position in cells. */
export function pointAt(game: JigsawBoard, x: number, y: number): Point {
  const { left, top, width, height } = cellRect(game, 0);
  return { x: left + x * width, y: top + y * height };
}

export function drop(game: JigsawBoard, piece: number, x: number, y: number): boolean {
  return game.act({ type: 'drop', piece, x, y });
}

export function isInView(game: JigsawBoard, piece: number): boolean {
  const { left, top, right, bottom } = tableRect(game);
  const { x, y } = centre(pieceRect(game, piece));
  return x > left && x < right && y > top && y < bottom;
}

/** Waits until nothing moves and no frame is asked for. */
export async function rest(game: JigsawBoard): Promise<void> {
  const request = window.requestAnimationFrame;
  await until(async () => {
    let requests = 0;
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    await frames(3);
    window.requestAnimationFrame = request;
    const isAnimated = game
      .shadowRoot!.getAnimations()
      .some(({ playState }) => playState === 'running');
    return !requests && !isAnimated;
  }, 'the game to rest');
}

export async function colorAt(game: JigsawBoard, target: Point | DOMRect): Promise<number[]> {
  await rest(game);
  const { x, y } = centre(target);
  const { data } = await screenshot(new DOMRect(Math.round(x), Math.round(y), 1, 1));
  return [...data.slice(0, 3)];
}

export function distance(a: number[], b: number[]): number {
  return Math.max(...a.map((value, i) => Math.abs(value - b[i])));
}

/** Scrolls the strip with the wheel until it shows a piece, and gives its rectangle. */
export async function inStrip(game: JigsawBoard, piece: number): Promise<DOMRect> {
  const strip = find(game, '.drawer').getBoundingClientRect();
  const isShown = () => {
    const { left, top, right, bottom } = pieceRect(game, piece);
    return left >= strip.left && right <= strip.right && top >= strip.top && bottom <= strip.bottom;
  };
  if (!isShown()) {
    const [at, middle] = [pieceRect(game, piece), strip].map(centre);
    game.focus();
    await wheel(strip, Math.round(strip.width > strip.height ? at.x - middle.x : at.y - middle.y));
    await until(isShown, `piece ${piece} in the strip`);
  }
  return pieceRect(game, piece);
}

export async function notice(game: JigsawBoard): Promise<string> {
  return (await until(() => find(game, '.notice'), 'a notice')).textContent!;
}
