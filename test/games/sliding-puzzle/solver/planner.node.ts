import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlidingPlanner } from '../../../../src/games/sliding-puzzle/assist/planner.js';
import { solveSliding } from '../../../../src/games/sliding-puzzle/assist/solve.js';
import { play, randomBoard, solves } from './boards.js';

/** Works to the end, and returns the number of calls that took. */
function finish(planner: SlidingPlanner): number {
  let calls = 1;
  while (planner.work()) calls++;
  return calls;
}

test('there is a plan after one call, and it only ever gives way to a shorter one', () => {
  const tiles = randomBoard(4, 4, 3);
  const planner = new SlidingPlanner(tiles, 4);
  planner.work();
  const plans = [planner.plan!];
  assert.equal(planner.optimal, false);
  for (let more = true; more;) {
    more = planner.work();
    if (planner.plan === plans[0]) continue;
    assert.ok(planner.plan!.length < plans[0].length);
    plans.unshift(planner.plan!);
  }
  assert.ok(planner.optimal && plans.length > 1);
  assert.ok(plans.every((plan) => solves(tiles, 4, plan)));
});

test('following hints finishes, however little work is done between them', () => {
  for (const [cols, calls] of [
    [4, 1],
    [4, 40],
    [6, 1],
    [6, 100],
  ]) {
    let tiles = randomBoard(cols, cols, calls);
    const planner = new SlidingPlanner(tiles, cols);
    for (let left = Infinity; left > 1;) {
      for (let call = 0; call < calls; call++) planner.work();
      assert.ok(planner.plan!.length < left);
      left = planner.plan!.length;
      tiles = play(tiles, cols, [planner.plan![0]]);
      planner.setBoard(tiles);
    }
    assert.ok(solves(tiles, cols, []));
  }
});

test('a board on the plan keeps it, and a board off the plan gets a new one', () => {
  const tiles = [8, 6, 7, 2, 5, 4, 3, 0, 1];
  const planner = new SlidingPlanner(tiles, 3);
  finish(planner);
  const plan = planner.plan!;
  planner.setBoard(tiles);
  assert.equal(planner.plan, plan);

  planner.setBoard(play(tiles, 3, plan.slice(0, 3)));
  assert.deepEqual([planner.plan, planner.optimal, planner.work()], [plan.slice(3), true, false]);

  planner.setBoard(tiles);
  assert.deepEqual([planner.plan, planner.optimal], [undefined, false]);
  finish(planner);
  assert.deepEqual([planner.plan!.length, planner.optimal], [31, true]);
});

test('an abandoned planner leaves its part-built tables to the next', () => {
  const tiles = randomBoard(3, 4, 0);
  const cold = finish(new SlidingPlanner(tiles, 3));
  const warm = finish(new SlidingPlanner(tiles, 3));
  assert.ok(cold > warm + 100);

  // Three other shapes push these tables out.
  for (const cols of [3, 4, 5]) solveSliding(randomBoard(cols, 2, 1), cols);
  const abandoned = new SlidingPlanner(tiles, 3);
  for (let call = 0; call < 30; call++) abandoned.work();
  const resumed = finish(new SlidingPlanner(tiles, 3));
  assert.ok(resumed > warm + 50 && resumed <= cold - 20);
});

test('planners can take turns over the same tables', () => {
  const boards = [0, 1, 2].map((seed) => randomBoard(2, 6, seed));
  const planners = boards.map((tiles) => new SlidingPlanner(tiles, 2));
  while (planners.filter((planner) => planner.work()).length);
  planners.forEach(({ plan, optimal }, i) => {
    assert.ok(optimal && solves(boards[i], 2, plan!));
    assert.equal(plan!.length, solveSliding(boards[i], 2).cells.length);
  });
});

test('a large board knows its plan is shortest when every move takes a tile homeward', () => {
  const solved = Array.from({ length: 25 }, (_, cell) => (cell + 1) % 25);
  const planner = new SlidingPlanner(play(solved, 5, [23, 18, 17]), 5);
  finish(planner);
  assert.deepEqual([planner.plan, planner.optimal], [[18, 23, 24], true]);
});
