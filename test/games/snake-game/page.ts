/** What the snake's browser tests share. */
import type { SnakeGame } from '../../../src/snake-game.js';
import '../../../src/snake-game.js';
import { click, mount, until } from '../../support/index.js';

export type { SnakeGame };

/** In a box whose fitted board is 13 × 19. */
export const upright = (attributes = '', children = '') =>
  mount<SnakeGame>(
    `<snake-game muted style="height: 590px" ${attributes}>${children}</snake-game>`,
    344,
  );

export const find = (game: Element, selector: string) =>
  game.shadowRoot!.querySelector<HTMLElement>(selector);

export const named = (game: Element, name: string) =>
  [...game.shadowRoot!.querySelectorAll('button')].find(
    (button) => (button.ariaLabel ?? button.textContent!.trim()) === name,
  );

/** Waits until the button has come to rest and can be pressed. */
export async function ready(game: Element, name: string): Promise<HTMLElement> {
  const isStill = () =>
    !find(game, '[data-settling]') &&
    game.shadowRoot!.getAnimations().every(({ playState }) => playState !== 'running');
  return until(() => isStill() && named(game, name), `the button "${name}"`);
}

export const choose = async (game: Element, name: string) => click(await ready(game, name));

/** Such as `13x19 normal`. */
export function dealt(game: SnakeGame): string {
  const { cols, rows, pace = 'classic' } = game.save()!.options as Record<string, unknown>;
  return `${cols}x${rows} ${pace}`;
}
