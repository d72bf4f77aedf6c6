import type Axe from 'axe-core';
import { expect, loadScript, stillness, type Game } from './index.js';

declare const axe: typeof Axe;

before(() => loadScript('/node_modules/axe-core/axe.min.js'));

export async function expectAccessible(game: Game, moment: string): Promise<void> {
  for (const theme of ['light', 'dark', 'classic']) {
    game.theme = theme;
    await stillness(game);
    const { violations } = await axe.run(game, { resultTypes: ['violations'], preload: false });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
    );
    expect(found.join('\n'), `${moment}, ${theme}`).to.equal('');
  }
}
