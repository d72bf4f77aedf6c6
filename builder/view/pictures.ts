/** The small drawings on the chips that choose a game and its level. */
import { html, svg, type TemplateResult } from 'lit';

const GAMES: Record<string, string> = {
  'jigsaw-board': 'M6 11h7a4 4 0 1 1 6 0h6v6a4 4 0 1 1 0 6v5H6v-5a4 4 0 1 0 0-6z',
  'tile-puzzle': 'M4 4h10v10H4zM18 18h10v10H18zM19 7h6v6M22 10l3 3 3-3M13 25H7v-6M4 22l3-3 3 3',
  'sliding-puzzle': 'M4 4h10v10H4zM18 4h10v10H18zM4 18h10v10H4zM18 23h9M24 20l3 3-3 3',
  'snake-game':
    'M4 26h17a4.5 4.5 0 0 0 0-9H11a4.5 4.5 0 0 1 0-9h9M20 8a3.5 3 0 1 0 7 0 3.5 3 0 1 0-7 0M27 8h3',
  'angel-jumper': 'M3 28h11M19 19h10M8 24C8 14 12 9 18 8M20 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0',
};

const drawing = (path: string): TemplateResult =>
  html`<svg class="drawing" viewBox="0 0 32 32" aria-hidden="true">
    ${svg`<path d=${path} />`}
  </svg>`;

export const gamePicture = (game: string): TemplateResult => drawing(GAMES[game]);

/** A finer grid for a harder puzzle, and more arrows for a faster game. */
export function levelPicture(level: number, isArcade: boolean): TemplateResult {
  const count = isArcade ? level + 1 : [2, 4, 6][level];
  const steps = Array.from({ length: count }, (_, at) => at);
  if (isArcade) return drawing(steps.map((at) => `M${16 - count * 4 + at * 8} 8l7 8-7 8`).join(''));
  const lines = steps.slice(1).map((at) => 3 + (26 * at) / count);
  return drawing(`M3 3h26v26H3z${lines.map((at) => `M${at} 3v26M3 ${at}h26`).join('')}`);
}
