/** Records of 20,000 pieces at the limits of what a room takes. */
import { LIMITS } from '../../../server/src/rooms/limits.js';
import { range } from '../../../src/engine/numbers.js';
import { createRandom } from '../../../src/engine/random.js';
import { WORK } from '../../../src/engine/verify/work.js';
import { recordOf } from './kit.js';

const PIECES = 20_000;
/** What `verify` allows for inputs, once the pieces are dealt. */
const WORK_LEFT = LIMITS.upload.work - PIECES * WORK.cell - 50_000;

const withInputs = (inputs: unknown[][]) => ({ ...recordOf({ size: '200x100' }), inputs });

/** One piece goes into a tray and out again, and each way out lays the whole table out. */
export function trayMoves(pairs = Math.floor(WORK_LEFT / (4 * PIECES + 300))) {
  return withInputs(range(2 * pairs).map((index) => [0, 'b', [0], index % 2 ? null : 'A']));
}

/** As many inputs as fit, each with as much work and as many bytes as `make` gives it. */
function filled(work: number, make: (index: number) => unknown[]) {
  // One character beyond Latin-1 makes every copy of the text twice as large.
  const inputs: unknown[][] = [[0, 'b', [0], '空']];
  for (let [bytes, spent] = [1000, 0]; ;) {
    const input = make(inputs.length);
    const size = Buffer.byteLength(JSON.stringify(input)) + 1;
    bytes += size;
    spent += size + WORK.input + work;
    if (bytes > LIMITS.upload.bytes || spent > WORK_LEFT) return withInputs(inputs);
    inputs.push(input);
  }
}

export const COSTLIEST = {
  work: () => trayMoves(),
  inputs: () => filled(0, () => [0, 'H']),
  /** Moves of many pieces at random, which fill the bytes and the work, and compress worst. */
  bytes() {
    const random = createRandom('costly', 'pieces');
    const some = () => range(7).map(() => random.below(PIECES));
    return filled(107, (index) => [index, 'b', some(), `${index}`]);
  },
};
