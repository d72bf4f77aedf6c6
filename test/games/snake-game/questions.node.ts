/** The rules of the snake with questions, judged from `state` alone. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, snakePilot, verify } from '../../../src/engine.js';
import { DIRECTIONS } from '../../../src/engine/grid.js';
import { range } from '../../../src/engine/numbers.js';
import { Playback } from '../../../src/engine/playback.js';
import { createRandom } from '../../../src/engine/random.js';
import { snakeEngine } from '../../../src/games/snake-game/rules/index.js';
import type { Plate, Point } from '../../../src/games/snake-game/rules/snapshot.js';
import { stepFrom, type Game, type State } from './play.js';

const listOf = (count: number, word = 'answer') => range(count).map((n) => [`q${n}`, word + n]);
const deal = (options: object = {}, setup = {}): Game =>
  createGame('snake-game', { seed: 'test', questions: listOf(12), ...options }, setup);
const rightChoice = ({ question }: State) =>
  question!.choices.findIndex((text) => text.match(/\d+/)![0] === `${question!.index}`);
const covers = ({ x, y, width, height }: Plate, [col, row]: Point) =>
  col >= x && col < x + width && row >= y && row < y + height;
const triesOf = ({ answers }: State) => answers.reduce((sum, { tries }) => sum + tries, 0);

/** The shortest way to a plate that crosses neither the body nor any of `closed`. */
function wayTo(state: State, plate: Plate, closed = state.plates!) {
  const seen = new Set(state.snake.map(String));
  const queue = [{ at: state.snake[0], way: [] as State['turns'] }];
  for (const { at, way } of queue) {
    for (const to of DIRECTIONS) {
      const next = stepFrom(state, at, to);
      if (!next || seen.has(`${next}`)) continue;
      if (covers(plate, next)) return [...way, to];
      seen.add(`${next}`);
      if (!closed.some((other) => covers(other, next))) queue.push({ at: next, way: [...way, to] });
    }
  }
}

function eat(game: Game, choice: number): void {
  for (const to of wayTo(game.state, game.state.plates![choice])!) {
    assert.ok(game.act({ type: 'steer', to }));
    game.tick();
  }
}

/** One steer, and then none until the snake rests, or has gone round. Returns whether it set off. */
function drift(game: Game, to: (typeof DIRECTIONS)[number]): boolean {
  if (!game.act({ type: 'steer', to })) return false;
  for (let ticks = 0; ticks < 60 && !game.state.waiting; ticks++) game.tick();
  return true;
}

const BOARDS = [
  {},
  { size: 5 },
  { size: 5, mode: 'wrap obstacles portals' },
  { size: '5x12', mode: 'zen' },
  { size: 7, mode: 'obstacles portals' },
  { size: '23x10', mode: 'wrap portals' },
  { size: '30x40', mode: 'obstacles' },
  { map: '........./.##.#.##./........./.##.#.##./...>...../.##.#.##./.........' },
  { map: '#.###.#/......./#.###.#/#.###.#/#.>...#/#.###.#' },
];

describe('snake-game with questions: fairness', () => {
  for (const board of BOARDS) {
    it(`holds through meals, buttons and crashes on ${JSON.stringify(board)}`, () => {
      const game = deal({
        ...board,
        questions: listOf(board === BOARDS[1] ? 200 : 20),
      });
      const random = createRandom(JSON.stringify(board), 'test');
      while (game.state.phase === 'playing') {
        const { state } = game;
        const { plates, question } = state;
        assert.ok(state.waiting);
        assert.equal(plates!.length, question!.choices.length);
        if (!state.mode.includes('zen'))
          assert.equal(new Set(state.snake.map(String)).size, state.snake.length);
        for (const plate of plates!) {
          const way = wayTo(state, plate)!;
          assert.ok(way.length >= 2);
          assert.equal(way.length, wayTo(state, plate, [])!.length, 'none is in the way');
          assert.deepEqual([plate.width, plate.height], [plates![0].width, plates![0].height]);
        }
        const tries = triesOf(state);
        for (let steers = random.below(4); steers-- && game.state.waiting;)
          drift(game, DIRECTIONS[random.below(4)]);
        assert.equal(triesOf(game.state), tries, 'no single steer answers, even after a crash');
        const choice = random.below(5) ? rightChoice(state) : random.below(plates!.length);
        if (game.state.waiting && random.below(4)) eat(game, choice);
        else game.act({ type: 'answer', choice });
        assert.equal(triesOf(game.state), tries + 1);
      }
      const { phase, score, grade } = game.state;
      assert.equal(phase, 'solved');
      const verdict = verify(game.save());
      assert.ok(verdict.ok);
      assert.deepEqual([verdict.score, verdict.grade], [score, grade]);
    });
  }

  it('deals on the smallest boards, whatever the seed puts there', () => {
    for (const seed of range(40))
      for (const mode of ['obstacles portals', 'wrap obstacles portals'])
        assert.equal(deal({ seed, mode, size: `5x${5 + (seed % 3)}` }).state.plates!.length, 4);
  });

  it('lays the answers alike, whichever is right', () => {
    const [a, b] = ['q | 1 | 2 | 3 | 4', 'q | 4 | 3 | 2 | 1'].map((questions) =>
      deal({ questions }),
    );
    assert.deepEqual(a.state.plates, b.state.plates);
  });

  it('keeps room for words on the fitted boards, however long the snake is', () => {
    for (const size of ['13', '13x16', '18x12', '23x10']) {
      const game = deal({ size, questions: listOf(60, 'the horse') });
      while (game.state.question) {
        assert.ok(game.state.plates![0].width >= 3, size);
        eat(game, rightChoice(game.state));
      }
    }
  });
});

describe('snake-game with questions', () => {
  it('rests until a steer that is no crash, and turns round for one backward', () => {
    const game = deal();
    const { snake } = game.state;
    game.tick();
    assert.deepEqual(game.state.snake, snake);
    game.act({ type: 'steer', to: 'left' });
    game.tick();
    game.tick();
    assert.equal(game.state.heading, 'left');
    while (!game.state.waiting) game.tick();
    assert.equal(game.act({ type: 'steer', to: 'left' }), false);
  });

  it('is fed by the right answer alone, by mouth or by button', () => {
    const game = deal();
    const fed = () => [game.state.score, game.state.snake.length];
    eat(game, rightChoice(game.state));
    assert.deepEqual(fed(), [10, 4]);
    game.act({ type: 'answer', choice: rightChoice(game.state) });
    assert.deepEqual(fed(), [20, 5]);
    eat(game, (rightChoice(game.state) + 1) % 4);
    assert.deepEqual(fed(), [20, 5]);
  });

  it('pays for a crash in points, except in zen, and never in grade', () => {
    for (const [mode, score] of [
      ['none', 5],
      ['zen', 10],
    ] as const) {
      const game = deal({ mode });
      game.act({ type: 'answer', choice: rightChoice(game.state) });
      const { question, grade } = game.state;
      drift(game, 'up');
      assert.deepEqual(game.state, { ...game.state, phase: 'playing', score, grade, question });
    }
  });

  it('counts a rest toward the time limit', () => {
    const game = deal({ timeLimit: 1 });
    for (let ticks = 4; ticks--;) game.tick();
    assert.equal(game.state.reason, 'time');
  });

  it('has a kind board and pace by default, and no modes for rats', () => {
    const game = deal({ mode: 'wrap feast poison bonus runaway' });
    game.tick();
    const { cols, rows, timeMs, mode } = game.state;
    assert.deepEqual([cols, rows, timeMs, mode], [13, 13, 250, ['wrap']]);
  });

  it('refuses a second snake, and a map that is one lane', () => {
    for (const mode of ['duel', 'rival']) assert.throws(() => deal({ mode }), /only one snake/);
    assert.throws(() => deal({ map: '..>../.###./.###./.###./.....' }), /no room for four/);
  });

  it('asks only what a practice has left', () => {
    const answers = [{ index: 3, first: 'answer4', isRight: false, tries: 1 }];
    const game = deal({}, { answers, practice: true });
    eat(game, rightChoice(game.state));
    assert.deepEqual([game.state.phase, game.state.plates], ['solved', []]);
  });

  it('plays the same again from a bookmark, as a replay that is scrubbed does', () => {
    const game = deal();
    for (let meals = 5; meals--;) eat(game, 0);
    const playback = new Playback(snakeEngine, game.save());
    playback.run(playback.end >> 1);
    const goBack = playback.bookmark();
    playback.run();
    goBack();
    assert.deepEqual(playback.run().snapshot(), game.state);
  });

  it('has a pilot that keeps moving, and eats no answer', () => {
    for (const board of BOARDS) {
      const [game, pilot] = [deal(board), snakePilot()];
      for (const tick of range(200)) {
        if (tick % 50 === 49) game.act({ type: 'answer', choice: rightChoice(game.state) });
        const action = pilot(game.state);
        if (action) game.act(action);
        game.tick();
      }
      assert.equal(triesOf(game.state), 4, JSON.stringify(board));
      assert.ok(game.state.moves > 10);
    }
  });
});
