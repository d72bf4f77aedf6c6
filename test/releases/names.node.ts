/** Names may be added. None that was released may go, and no default may change. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { liveNames } from '../../scripts/pin/live-names.js';
import { type Names, manifestNames, packageNames, stringKeys } from '../../scripts/pin/names.js';
import { ROOT } from '../support/node/index.js';
import { pinned, useStage } from './pinned.js';

const stage = useStage();

const SOURCES: [string, RegExp, () => Names | Promise<Names>][] = [
  [
    'command, entry, file and export',
    /^(commands|entries|files|exports)/,
    () => packageNames(ROOT),
  ],
  ['string key', /^string keys/, () => stringKeys(ROOT)],
  ['name and default in the manifest', /in the manifest$/, () => manifestNames(ROOT)],
  ['name and default on the live elements', /in a page$/, () => liveNames(ROOT, stage)],
];

for (const [what, headings, read] of SOURCES) {
  it(`keeps every released ${what}`, async () => {
    const today = await read();
    for (const [version, names] of pinned<Names>('names.json')) {
      const promised = Object.entries(names).filter(([heading]) => headings.test(heading));
      assert.ok(promised.length, `${version} pins none`);
      const gone = promised.flatMap(([heading, lines]) =>
        today[heading]
          ? lines
              .filter((line) => !today[heading].includes(line))
              .map((line) => `${heading}: ${line}`)
          : heading,
      );
      assert.deepEqual(gone, [], `Gone or changed since ${version}:\n${gone.join('\n')}`);
    }
  });
}
