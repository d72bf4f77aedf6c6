// Released records and their results. They are never regenerated: a change that breaks one here
// would break the same saved game on a player's machine.
import { verify } from '../../src/engine.js';
import jumper from '../fixtures/angel-jumper.json' with { type: 'json' };
import jumperQuestions from '../fixtures/angel-jumper-questions.json' with { type: 'json' };
import jigsaw from '../fixtures/jigsaw-board.json' with { type: 'json' };
import jigsaw2 from '../fixtures/jigsaw-board-2.json' with { type: 'json' };
import cards from '../fixtures/question-cards.json' with { type: 'json' };
import sliding from '../fixtures/sliding-puzzle.json' with { type: 'json' };
import snake from '../fixtures/snake-game.json' with { type: 'json' };
import snakeQuestions from '../fixtures/snake-game-questions.json' with { type: 'json' };
import tile from '../fixtures/tile-puzzle.json' with { type: 'json' };
import tileQuestions from '../fixtures/tile-puzzle-questions.json' with { type: 'json' };
import tile2 from '../fixtures/tile-puzzle-2.json' with { type: 'json' };

export const fixtures = [
  ...cards,
  ...jumper,
  ...jumperQuestions,
  ...jigsaw,
  ...jigsaw2,
  ...sliding,
  ...snake,
  ...snakeQuestions,
  ...tile,
  ...tile2,
  ...tileQuestions,
];

/** The fields of `outcome` that a fixture pins. */
export function pinned({ result }, outcome) {
  return Object.fromEntries(Object.keys(result).map((key) => [key, outcome[key]]));
}

export function verified(fixture, options) {
  const verdict = verify(fixture.record, options);
  return verdict.ok ? pinned(fixture, verdict) : verdict;
}
