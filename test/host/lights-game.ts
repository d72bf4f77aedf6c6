// The least game that the host can run: it tries the shared layer with nothing else in the way.
import { define } from '../../src/host/define.js';
import { puzzleElement } from '../../src/host/puzzle/element.js';
import { optional, sizePicker } from '../../src/kit/view.js';
import { watchStages } from '../support/stages.js';
import { flipsFor, lightsEngine } from './lights-rules.js';

function view(stage) {
  const { surface, play } = stage;
  const context = surface.addCanvas();
  const boxOf = ({ cell }, { options: { cols, rows } }) => {
    const [width, height] = [surface.width / cols, surface.height / rows];
    return { x: (cell % cols) * width, y: Math.floor(cell / cols) * height, width, height };
  };
  return {
    input: {
      pointerUp({ x, y }) {
        const { cols } = play.game.options;
        const { width, height } = boxOf({ cell: 0 }, play.game);
        stage.act({ type: 'flip', cell: Math.floor(y / height) * cols + Math.floor(x / width) });
      },
    },
    pickers: [
      sizePicker(stage, {
        picks: ['size', 'rows', 'cols'],
        sizes: [2, 3, 4, 5, 6, 7, 8, 9],
        choiceOf: (size) => ({ size }),
        sizeOf: ({ options }) => options.cols,
        describe: (side) => ({ label: `${side} × ${side}`, line: '', icon: '' }),
        mostMoves: (side) => side * side,
      }),
    ],
    boxOf,
    aspect: () => 1.5,
    showHint() {},
    draw(_now, game) {
      context.setTransform(surface.ratio, 0, 0, surface.ratio, 0, 0);
      game.world.lit.forEach((isLit, cell) => {
        const { x, y, width, height } = boxOf({ cell }, game);
        context.fillStyle = isLit ? stage.look.accent : stage.look.surface;
        context.fillRect(x, y, width, height);
      });
      return false;
    },
  };
}

const createSolver = ({ world }) => ({
  hint: () => ({ action: flipsFor(world)[0] }),
  solution: () => flipsFor(world),
});

const definition = {
  name: 'lights',
  rules: lightsEngine.versions,
  strings: {
    'lights.title': 'Lights',
    'lights.tagline': 'Put them all out.',
    'lights.help': 'Tap a light.',
  },
  view,
  solver: optional(() => ({ createSolver })),
};

watchStages(definition);
define('lights-game', puzzleElement(definition));

/** Makes the moves that win. */
export function win(element) {
  element.start();
  for (const flip of flipsFor(element.state)) element.act(flip);
}

/** A shown button, by its name. */
export function button(element, name) {
  return [...element.shadowRoot.querySelectorAll('button')].find(
    (found) => (found.getAttribute('aria-label') ?? found.textContent.trim()) === name,
  );
}

export const shownText = (element, selector) =>
  element.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
