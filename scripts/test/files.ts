/** Which files `npm test` runs: those that protect the most in their time. Paths are from `test/`. */
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../root.js';

/** Between them, these play each game in a browser, with real input. */
const QUICK = [
  '**/*.node.ts',
  'conformance/attributes.test.ts',
  'conformance/file-page.e2e.ts',
  'conformance/phases.test.ts',
  'conformance/records.test.ts',
  'engine/*.test.ts',
  'features/saves.test.ts',
  'games/*/element.test.ts',
  'games/jigsaw-board/pointer.test.ts',
  'platform/*.test.ts',
  'releases/*.e2e.ts',
  'wrappers/series-scripts.e2e.ts',
];

/** Too slow, though `QUICK` takes them in. */
const SLOW = [
  'engine/fixtures.test.ts',
  'games/sliding-puzzle/solver/every-board.node.ts',
  'games/sliding-puzzle/solver/solve.node.ts',
  'games/snake-game/pilot/pilot.node.ts',
  'releases/upgrade*.e2e.ts',
  'server/addresses.node.ts',
  'server/contests/form.node.ts',
  'server/contests/owner-*.node.ts',
  'server/contests/prizes.node.ts',
  'server/polling.node.ts',
  'server/rooms/faults.node.ts',
  'server/rooms/off-loop.node.ts',
  'server/rooms/restart.node.ts',
  'server/rooms/school.node.ts',
  'server/rooms/shares.node.ts',
  'server/sqlite.node.ts',
];

/** A pattern that finds nothing is a mistake, such as a file that was renamed. */
export function findTests(...patterns: string[]): string[] {
  return patterns.flatMap((pattern) => {
    const files = ts.sys.readDirectory(join(ROOT, 'test'), ['.ts'], undefined, [pattern]);
    if (!files.length) throw new Error(`No test is named ${pattern}: see scripts/test/files.ts.`);
    return files;
  });
}

export function quickTests(): string[] {
  const slow = findTests(...SLOW);
  return findTests(...QUICK).filter((file) => !slow.includes(file));
}
