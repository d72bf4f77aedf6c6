import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, verify } from '../../../src/engine.js';
import { range } from '../../../src/engine/numbers.js';
import { createRandom } from '../../../src/engine/random.js';
import { jumperPilot } from '../../../src/games/angel-jumper/assist/pilot.js';
import { jumperEngine, steerAt } from '../../../src/games/angel-jumper/rules/index.js';
import type { AskingWorld } from '../../../src/games/angel-jumper/rules/row.js';
import { cuesFor } from '../../../src/games/angel-jumper/view/sounds.js';
import { Replay } from '../../../src/session/replay.js';
import { deal, run, type Jumper } from './games.js';

const SECOND = 50;
const MODES = ['none', 'adventure', 'wrap crumble powerups storm', 'crumble storm'];

/** Its questions have two, three and four choices. The right ones begin with `r`. */
const listOf = (count: number): string[][] =>
  range(count).map((at) => [`q${at}`, `r${at}`, ...['x', 'y', 'z'].slice(at % 3)]);

/** Seeded games, on both courses and in each set of modes. */
const games = (seeds: number, count: number): Jumper[] =>
  range(seeds).map((at) => {
    const course = at % 2 ? 'rising' : 'classic';
    return deal({ questions: listOf(count), course, mode: MODES[(at >> 1) % 4] }, `ask-${at}`);
  });

const worldOf = (game: Jumper): AskingWorld => game.world as AskingWorld;
const stageOf = (game: Jumper): string => worldOf(game).row.stage;
const choiceOf = (game: Jumper, isRight: boolean): number =>
  game.quiz!.asked!.choices.findIndex((text) => text.startsWith('r') === isRight);

function playUntil(game: Jumper, isDone: () => unknown, seconds: number, each?: () => void): void {
  for (const end = game.ticks + seconds * SECOND; !isDone(); game.tick()) {
    assert.ok(game.ticks < end && game.phase === 'playing', `${game.seed}: ${stageOf(game)}`);
    each?.();
  }
}

function climb(game: Jumper): void {
  const pilot = jumperPilot();
  const steer = (): unknown => game.act(pilot(game.snapshot()));
  playUntil(game, () => stageOf(game) === 'open', 60, steer);
}

/** Holds a key until the angel is near the pad, and lets go. */
function goFor(game: Jumper, choice: number): void {
  const gap = (): number => game.snapshot().row!.answers[choice].pad - 32.5 - game.world.angel.x;
  game.act(steerAt(Math.sign(gap()) * 5));
  playUntil(game, () => Math.abs(gap()) < 10, 1);
  game.act(steerAt(0));
  playUntil(game, () => !game.quiz!.asked || stageOf(game) === 'climbing', 3);
}

describe('the jumper with questions', () => {
  it('lets each answer be reached, and is won by steering alone', () => {
    const reached = new Set<string>();
    for (const game of games(8, 12)) {
      const random = createRandom(game.seed, 'player');
      while (game.phase === 'playing') {
        climb(game);
        const { choices } = game.quiz!.asked!;
        const choice = random.below(2) ? choiceOf(game, true) : random.below(choices.length);
        goFor(game, choice);
        assert.equal(game.quiz!.log.at(-1)!.given, choices[choice]);
        reached.add(`${choice} of ${choices.length}`);
      }
      const verdict = verify(game.save());
      assert.equal(game.phase, 'solved');
      assert.deepEqual(verdict, { ...verdict, score: game.score, answers: game.quiz!.answers });
    }
    assert.equal(reached.size, 2 + 3 + 4);
  });

  it('gives no answer for one who steers at random on the climb, and lets go late', () => {
    let arrivals = 0;
    for (const game of games(48, 12)) {
      const random = createRandom(game.seed, 'player');
      const flail = (): unknown => random.below(12) || game.act(steerAt(random.below(11) - 5));
      while (game.phase === 'playing') {
        const { length } = game.quiz!.log;
        playUntil(game, () => game.quiz!.asked, 4, flail);
        playUntil(game, () => stageOf(game) === 'arriving', 600, flail);
        for (let late = random.below(SECOND); late--; game.tick()) flail();
        // The last steer may stay held for much longer.
        run(game, random.below(2) * random.below(6 * SECOND));
        game.act(steerAt(0));
        const { score } = game;
        run(game, 8 * SECOND);
        assert.deepEqual(
          [game.quiz!.log.length, stageOf(game), game.score],
          [length, 'open', score],
        );
        game.act({ type: 'answer', choice: choiceOf(game, random.below(4) > 0) });
        arrivals++;
      }
    }
    assert.ok(arrivals > 600);
  });

  it('gives no answer for a side that is held, or for a change of mind', () => {
    for (const game of games(8, 3)) {
      climb(game);
      for (const side of [-5, 5]) {
        game.act(steerAt(side));
        run(game, 5 * SECOND);
        game.act(steerAt(0));
        run(game, 5 * SECOND);
        for (const [speed, ticks] of [
          [side, 12],
          [0, SECOND],
          [-side, 12],
          [0, 5 * SECOND],
        ]) {
          game.act(steerAt(speed));
          run(game, ticks);
        }
      }
      assert.deepEqual([game.quiz!.log, stageOf(game)], [[], 'open']);
    }
  });

  it('asks at once, and within three seconds of each answer, with no steering', () => {
    for (const game of [...games(8, 200), ...games(2, 1)]) {
      const random = createRandom(game.seed, 'player');
      assert.ok(game.quiz!.asked);
      for (let given = 0; game.phase === 'playing'; given++) {
        playUntil(game, () => game.quiz!.asked, 3);
        run(game, random.below(2) * random.below(4 * SECOND));
        assert.equal(game.quiz!.log.length, given);
        game.act({ type: 'answer', choice: choiceOf(game, random.below(4) > 0) });
        assert.ok(game.world.platforms.length < 40);
      }
      assert.equal(game.phase, 'solved');
    }
  });

  it('throws from the right answer and breaks a wrong one, by button as by steering', () => {
    for (const way of ['steering', 'button', 'button from afar']) {
      const [right, wrong] = [true, false].map((isRight) => {
        const [game] = games(1, 5);
        if (way !== 'button from afar') climb(game);
        const heard = new Set<string>();
        const { row } = worldOf(game);
        game.onChange = ({ effect }) => effect?.forEach(({ type }) => heard.add(type));
        if (way === 'steering') goFor(game, choiceOf(game, isRight));
        else game.act({ type: 'answer', choice: choiceOf(game, isRight) });
        playUntil(game, () => game.quiz!.asked && game.world.angel.vy >= 0, 5);
        assert.deepEqual([heard.has('spring'), heard.has('breaking')], [isRight, !isRight], way);
        return game.world.height - row.floor.altitude!;
      });
      assert.ok(right > wrong + 400, `${way}: ${right}, ${wrong}`);
    }
  });

  it('brings each throw down on a ledge, with the question asked and its row out of sight', () => {
    for (const game of games(16, 30)) {
      const random = createRandom(game.seed, 'player');
      for (;;) {
        game.act({ type: 'answer', choice: choiceOf(game, random.below(2) > 0) });
        if (game.phase !== 'playing') break;
        playUntil(game, () => game.quiz!.asked, 3);
        assert.ok((game.snapshot().row?.floor ?? -1) < 0);
        const { mishaps } = worldOf(game);
        game.act(steerAt(random.below(11) - 5));
        playUntil(game, () => game.world.angel.vy > 0 || stageOf(game) !== 'climbing', 3);
        playUntil(game, () => game.world.angel.vy < 0, 1);
        assert.equal(worldOf(game).mishaps, mishaps, game.seed);
      }
    }
  });

  it('takes points for a fall or an enemy, unless a shield pays', () => {
    const enemy = { id: -1, x: 130, y: 290, vx: 0, kind: 'thundercloud', from: 0 };
    const scenes = [
      { y: 400, vy: 10 },
      { y: 300, vy: -2, enemies: [enemy] },
    ];
    for (const { y, vy, enemies = [] } of scenes)
      for (const shield of [false, true]) {
        const [game] = games(1, 2);
        const angel = { x: 128, y, vy };
        Object.assign(game.world, {
          score: 80,
          platforms: [],
          enemies: [...enemies],
          angel,
          shield,
        });
        game.tick();
        assert.deepEqual(
          [game.phase, game.score, game.world.shield],
          ['playing', shield ? 80 : 55, false],
        );
      }
  });

  it('shows the pilot and the cues nothing of which answer is right', () => {
    const [first, second] = [
      ['a', 'b'],
      ['b', 'a'],
    ].map((answers) => {
      const game = deal({ questions: [['q', ...answers]], mode: 'adventure' });
      const pilot = jumperPilot();
      const seen = range(30 * SECOND).map(() => {
        game.act(pilot(game.snapshot()));
        game.tick();
        return [{ ...game.snapshot(), question: null }, cuesFor(game.world)];
      });
      assert.deepEqual([game.quiz!.log, stageOf(game)], [[], 'open']);
      return seen;
    });
    assert.deepEqual(first, second);
  });

  it('scrubs a replay back through its rows', () => {
    const [game] = games(1, 6);
    const states = [game.snapshot()];
    game.onChange = ({ action }) => action || states.push(game.snapshot());
    for (let turn = 0; game.phase === 'playing'; turn++) {
      climb(game);
      goFor(game, choiceOf(game, turn % 3 > 0));
    }
    const replay = new Replay(jumperEngine, game.save());
    for (const tick of [game.ticks, 700, 1500, 310, 1]) {
      replay.seek(tick);
      const { angel, score, answers, platforms } = replay.game.snapshot();
      assert.deepEqual({ ...states[tick], angel, score, answers, platforms }, states[tick]);
    }
  });

  it('refuses a goal, and adds nothing to a game without questions', () => {
    assert.throws(() => createGame('angel-jumper', { questions: listOf(2), goal: 9 }), /goal/);
    const game = createGame('angel-jumper');
    assert.ok(!('row' in game.state) && !('questions' in game.save().options));
  });
});
