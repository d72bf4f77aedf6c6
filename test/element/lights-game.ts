// A sixth game, as small as one can be: it tries the shared layer with nothing else in the way.
import { chosenSides, gridFields, wordsField } from '../../src/core/fields.js';
import { isIndex, range } from '../../src/core/numbers.js';
import { puzzleEngine, puzzleFields, puzzleLimits } from '../../src/core/puzzle.js';
import { createRandom } from '../../src/core/random.js';
import { slider } from '../../src/element/controls.js';
import { define } from '../../src/element/define.js';
import { option } from '../../src/element/options-element.js';
import { PUZZLE_WORDS, PuzzleElement } from '../../src/element/puzzle-element.js';
import { commonStrings, puzzleStrings } from '../../src/element/strings.js';

const fields = { ...gridFields(2, 20), ...puzzleFields };

export const lightsEngine = puzzleEngine({
  game: 'lights-game',
  version: 1,
  fields,
  codes: { flip: ['f', 'cell'] },
  resolve(values) {
    const { cols, rows } = chosenSides(values);
    return { cols: cols ?? 3, rows: rows ?? 3, ...puzzleLimits(values) };
  },
  deal({ seed, options: { cols, rows } }) {
    const random = createRandom(seed, 'lights');
    return { lit: range(cols * rows).map((cell) => cell < 4 || random.next() < 0.5) };
  },
  readAction: ({ type, cell }, { lit }) =>
    type === 'flip' && isIndex(cell, lit.length) ? { type, cell } : undefined,
  apply({ lit }, { cell }) {
    const flip = () => (lit[cell] = !lit[cell]);
    flip();
    return { undo: flip };
  },
  isSolved: ({ lit }) => !lit.includes(true),
  progress: ({ lit }) => lit.filter((isLit) => !isLit).length / lit.length,
  difficulty: ({ lit }) => ({ pieces: lit.length, par: lit.filter(Boolean).length }),
  snapshot: ({ lit }) => ({ lit: [...lit] }),
});

export const flipsFor = ({ lit }) =>
  lit.flatMap((isLit, cell) => (isLit ? [{ type: 'flip', cell }] : []));

class LightsGame extends PuzzleElement {
  @option(fields.size) size;
  @option(fields.rows) rows;
  @option(fields.cols) cols;
  @option(wordsField(PUZZLE_WORDS, null)) hud;

  engine = lightsEngine;
  stringPrefix = 'lights';
  english = {
    ...commonStrings,
    ...puzzleStrings,
    'lights.title': 'Lights',
    'lights.tagline': 'Put them all out.',
    'lights.help': 'Tap a light.',
  };
  input = {
    pointerUp: ({ x, y }) => {
      const { cols } = this.game.options;
      const { width, height } = this.boxOf({ cell: 0 }, this.game);
      this.act({ type: 'flip', cell: Math.floor(y / height) * cols + Math.floor(x / width) });
    },
  };
  #context = this.surface.addCanvas();

  aspectFor = () => 1.5;
  dealt() {}
  changed() {}
  showHint() {}
  findHint = ({ world }) => flipsFor(world)[0];
  findSolution = ({ world }) => flipsFor(world);

  boxOf({ cell }, { options: { cols, rows } }) {
    const [width, height] = [this.surface.width / cols, this.surface.height / rows];
    return { x: (cell % cols) * width, y: Math.floor(cell / cols) * height, width, height };
  }

  draw(_now, game) {
    const { ratio } = this.surface;
    this.#context.setTransform(ratio, 0, 0, ratio, 0, 0);
    game.world.lit.forEach((isLit, cell) => {
      const { x, y, width, height } = this.boxOf({ cell }, game);
      this.#context.fillStyle = isLit ? this.look.accent : this.look.surface;
      this.#context.fillRect(x, y, width, height);
    });
    return false;
  }

  picker({ options }) {
    const pick = (size) => this.choose({ size });
    const format = (side) => `${side} × ${side}`;
    return {
      word: 'size',
      picks: ['size', 'rows', 'cols'],
      render: () => slider({ label: 'Size', min: 2, max: 9, value: options.cols, format, pick }),
    };
  }
}

define('lights-game', LightsGame);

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
