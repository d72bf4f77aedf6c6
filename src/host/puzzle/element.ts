import { objectField, switchField, textField } from '../../engine/fields.js';
import { puzzleEngine, type PuzzleTypes } from '../../engine/puzzle.js';
import { isObject } from '../../engine/record.js';
import { PUZZLE_WORDS } from '../../ui/puzzle-hud.js';
import { puzzleStrings } from '../../ui/strings.js';
import { puzzleStyles } from '../../ui/styles/puzzle.js';
import { GameElement, type ElementClass } from '../game-element.js';
import type { PuzzleDefinition, PuzzleMembers } from './definition.js';
import { optionalStoredFeatures } from './optional-stored-features.js';
import { runPuzzle } from './run.js';

/** The element class that runs a puzzle. */
export function puzzleElement<T extends PuzzleTypes, A>(
  typed: PuzzleDefinition<T, A>,
): ElementClass<GameElement<T> & PuzzleMembers<T> & A> {
  const image = objectField(
    'a Blob, an ImageBitmap, an image or a canvas',
    (input) => isObject(input) && ('arrayBuffer' in input || 'width' in input),
  );
  // The host runs every game of a kind alike, whatever its own types.
  const definition = typed as unknown as PuzzleDefinition;
  return GameElement.running({
    definition,
    engine: puzzleEngine(definition.rules),
    attributes: { src: textField, alt: textField, upload: switchField('upload') },
    properties: { image },
    methods: ['hint', 'undo', 'redo', 'solve'],
    hudWords: PUZZLE_WORDS,
    strings: puzzleStrings,
    styles: [puzzleStyles],
    storedFeatures: optionalStoredFeatures,
    run: (host, stage) => runPuzzle(host, stage, definition),
  }) as ElementClass<GameElement<T> & PuzzleMembers<T> & A>;
}
