import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readField } from '../../src/engine/field.js';
import { opensField } from '../../src/wrappers/series/opens-field.js';

function read(typed: string) {
  let refusal = '';
  const { at, day } = readField('opens', opensField, typed, (message) => (refusal = message))!;
  return { at, day, refusal };
}

const SAME: [number, string[]][] = [
  [
    +new Date(2027, 11, 24),
    [
      '2027-12-24',
      ' “2027–12–24” ',
      '2027/12/24',
      '２０２７年１２月２４日',
      '24.12.2027',
      '24/12/2027',
      '12/24/2027',
      '24 December 2027',
      'Dec. 24th, 2027',
      '24-Dec-2027',
      'Friday, 24 December 2027',
      `${new Date(2027, 11, 24)}`,
      '2027-12-24 12am',
    ],
  ],
  [
    +new Date(2027, 11, 24, 18, 30),
    ['2027-12-24T18:30', '2027-12-24 18:30:00', '24.12.2027, 18.30', 'Dec 24, 2027 at 6:30 P.M.'],
  ],
  [
    Date.UTC(2027, 11, 23, 23),
    [
      '2027-12-24T00:00+01:00',
      '2027-12-24 +0100',
      '2027-12-24+01',
      '2027-12-24 00:00 UTC+1',
      '2027-12-24T00:00:00.000+01:00',
    ],
  ],
  [Date.UTC(2027, 11, 24, 9, 30), ['2027-12-24T09:30Z', '2027-12-24 06:00 −03:30']],
];

it('reads a date as people type it', () => {
  for (const [at, forms] of SAME)
    for (const typed of forms)
      assert.deepEqual(read(typed), { at, day: '2027-12-24', refusal: '' }, typed);
});

it('names what is wrong with a date, which then never comes', () => {
  for (const [typed, cause] of Object.entries({
    '01/12/2027': 'either way round',
    '2027-02-29': 'no such day',
    '2027-13-01': 'no such day',
    '24 Dezember 2027': 'no such day',
    '2027-12-24 24:30': 'no such time',
    '2027-12-24 18:00 CET': 'time cannot be read',
    '2027-12-245': 'time cannot be read',
    '24 December': 'It accepts a date',
  })) {
    const { at, refusal } = read(typed);
    assert.deepEqual([at, refusal.includes(cause)], [Infinity, true], `${typed}: ${refusal}`);
  }
});
