/** Names may be added. None that was released may go, and no default may change, but for `BREAKS`. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { liveNames } from '../../scripts/pin/live-names.js';
import { type Names, manifestNames, packageNames, stringKeys } from '../../scripts/pin/names.js';
import { readPage } from '../docs/examples.js';
import { ROOT } from '../support/node/index.js';
import { pinned, useStage } from './pinned.js';

const stage = useStage();

/** Each pinned name that is gone on purpose, with the changelog's words for it. */
const BREAKS: Record<string, string> = {
  'commands: contest': '`npm run contest` is gone',
};

it('has each break in the changelog', () => {
  for (const words of Object.values(BREAKS))
    assert.ok(readPage('CHANGELOG.md').includes(words), words);
});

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
      const broken = gone.filter((name) => !(name in BREAKS));
      assert.deepEqual(broken, [], `Gone or changed since ${version}:\n${broken.join('\n')}`);
    }
  });
}
