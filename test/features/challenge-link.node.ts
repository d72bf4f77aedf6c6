/** The link itself: what it carries, and what it survives. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createRandom } from '../../src/engine/random.js';
import type { Input } from '../../src/engine/record.js';
import { wrap } from '../../src/features/challenge/envelope.js';
import {
  readLink,
  splitHash,
  writeLink,
  type Challenge,
} from '../../src/features/challenge/link.js';
import { carriedOn, cleanName, ranked } from '../../src/features/challenge/standings.js';
import { pack } from '../../src/features/challenge/steers.js';

const PAGE = 'https://museum.example/games/?day=3';
const result = (name: string, score: number, timeMs = 1000) => ({ name, score, moves: 7, timeMs });
const BARE: Challenge = {
  place: 12345,
  rules: 1,
  seed: 'abc123',
  picks: { mode: ['wrap'] },
  terms: 678,
  setup: {},
  rivals: [{ ...result('Zoë 李 🐍', 120), height: 900 }, result('', 30)],
  ghost: undefined,
};

const linkOf = (more = {}) => writeLink(PAGE, 'angel-jumper', { ...BARE, ...more });
const read = (link: string) => readLink(splitHash(new URL(link).hash).rest);

/** As a thumb steers the jumper: three times a second. */
function steers(count: number): Input[] {
  const random = createRandom('steers', 'test');
  let stamp = 0;
  return Array.from({ length: count }, (_, at) => [
    (stamp += 4 + random.below(25)),
    's',
    at % 2 ? 'none' : ['left', 'right'][random.below(2)],
  ]);
}

it('gives back what was put in, with 1,500 steers', () => {
  const ghost = steers(1500);
  const link = linkOf({ ghost });
  assert.match(
    link,
    /^https:\/\/museum\.example\/games\/\?day=3#playtags-challenge=angel-jumper-1[a-z\d]+$/i,
  );
  assert.deepEqual(read(link), { ...BARE, ghost });
});

it('keeps to 2,000 characters by leaving out the ghost, and never a result', () => {
  const rivals = Array.from({ length: 8 }, (_, at) => result('🐍'.repeat(24), at));
  const hasGhost = new Set<boolean>();
  for (let count = 1; count < 6000; count += 397) {
    const link = linkOf({ rivals, ghost: steers(count) });
    assert.ok(link.length <= 2000);
    assert.deepEqual(read(link).rivals, rivals);
    hasGhost.add(!!read(link).ghost);
  }
  assert.equal(hasGhost.size, 2);
  assert.throws(() => writeLink(PAGE + 'x'.repeat(1950), 'snake-game', BARE), /2000 characters/);
});

it('reads a link of format 1', () => {
  const pinned =
    'https://museum.example/#playtags-challenge=snake-game-1303mb6k1lgfhIZjQYQ7vGYZcon0lp1MUuelbc6dwU3yiWu19FAU7c6iWiC9DhqEvUf3KCwlOoHOQhfK4agYmaxryaLkgnZdWaOtANcNNMpwCtLNrXlb7kgPs6o5i91rxJNzo72H9hHulYVuA1xQgsjpYHZxygHKTEz2RVN7abIF04mxYcad5Jn5N3VngZAmL19';
  const { rivals, ghost } = read(pinned);
  assert.deepEqual(rivals, [{ name: 'Ann', score: 0, moves: 1, timeMs: 3500 }]);
  assert.deepEqual(ghost, [
    [0, 's', 'up'],
    [30, 's', 'left'],
    [31, 's', 'up'],
    [52, 'C'],
  ]);
});

it('survives what a messenger adds', () => {
  const link = linkOf();
  const changed = [
    ...[
      '.',
      ').',
      '!',
      '_',
      '%20see%20you',
      'Sent',
      '&utm_source=chat',
      '?fbclid=IwAR0',
      '#.Xq1',
    ].map((tail) => link + tail),
    link.replace('challenge=', 'challenge%3D'),
    link.replace('?day=3', '?day=3&fbclid=IwAR0'),
    `${link.slice(0, -30)}%0D%0A${link.slice(-30)}`,
  ];
  for (const one of changed) assert.deepEqual(read(one), BARE, one);
});

it('refuses a link that is cut anywhere, or has any character changed', () => {
  const link = linkOf({ ghost: steers(20) });
  for (let at = link.indexOf('#') + 19; at < link.length; at++) {
    assert.throws(() => read(link.slice(0, at)), { message: 'challenge.cut' });
    const other = link.slice(0, at) + (link[at] === '0' ? '1' : '0') + link.slice(at + 1);
    // A longer length names more than there is, which is the same text.
    if (at > link.indexOf('jumper-1') + 9) assert.throws(() => read(other), /challenge\.cut/);
  }
});

it('refuses what no page has written', () => {
  const forged = (fields: unknown, number = 0n) =>
    readLink(`1${wrap({ text: JSON.stringify(fields), number }, 2000)}`);
  const sound = [1, 1, 'a', {}, 1, {}, [['Ann', 1, 1, 1]], [], 0];
  assert.equal(forged(sound).rivals[0].name, 'Ann');
  for (const at of sound.keys())
    for (const wrong of [true, [7], [[null]]])
      assert.throws(
        () => forged(sound.map((field, index) => (index === at ? wrong : field))),
        /cut/,
      );
  assert.throws(() => forged(null), /cut/);
  const long = pack([[90_001, 'C']]);
  for (const [count, number] of [
    [1, long.number],
    [1e9, 0n],
  ] as const)
    assert.throws(() => forged([...sound.slice(0, -2), long.kinds, count], number), {
      message: 'challenge.tooLong',
    });
  assert.throws(() => readLink('2abc'), { message: 'challenge.otherRules' });
});

it('ranks by score and then time, and carries the newest on with the best seven', () => {
  const [slow, quick, high] = [result('a', 10, 900), result('b', 10, 800), result('c', 20, 999)];
  assert.deepEqual(ranked([slow, quick, high]), [high, quick, slow]);
  const eight = Array.from({ length: 8 }, (_, at) => result(`${at}`, 100 + at));
  assert.equal(
    carriedOn(slow, eight)
      .map(({ name }) => name)
      .join(''),
    'a7654321',
  );
});

it('cleans a name of what would break its line or turn its neighbours around', () => {
  assert.equal(cleanName('  Ann\n\u202eLee\u0000 '), 'Ann Lee');
  assert.equal(cleanName('<b>e\u0301</b>'), '<b>é</b>');
  assert.equal(cleanName('🐍'.repeat(30)), '🐍'.repeat(24));
});
