import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import {
  readResultTexts,
  writeResultText,
  type Report,
} from '../../src/wrappers/series/result-code.js';

const game = { mark: 513, isDone: true, isBreak: false, first: 60, best: 100, tries: 2 };
const report: Report = {
  name: 'Zoë (Ann) 李',
  series: 4_000_000_001,
  grade: 80,
  games: [
    { ...game, missed: [0, 7, 199] },
    { ...game, isBreak: true, missed: [] },
  ],
};
const text = writeResultText(
  'Zoë (Ann) 李 – Week 1 – 2 of 2 done, Grade 80%, Stars 5, 1:32',
  report,
);
const intact = { report, isLineIntact: true };

it('reads the first format, and still writes it', () => {
  const kept = readFileSync(new URL('../fixtures/result-text-1.txt', import.meta.url), 'utf8');
  assert.deepEqual([readResultTexts(kept), kept.trim()], [[intact], text]);
});

it('survives a mail program', () => {
  const wrapped = (width: number, before: string) =>
    text.replace(new RegExp(`.{1,${width}}\\n?`, 'gu'), (line) => `${before}${line.trim()}\r\n`);
  for (const mailed of [
    wrapped(7, ''),
    wrapped(30, '> > '),
    wrapped(20, 'ZL> '),
    wrapped(20, '| '),
    text.replace('\n', ' ').replaceAll('–', '-').replaceAll(' ', '\u00a0').normalize('NFD'),
  ])
    assert.deepEqual(
      readResultTexts(`Dear teacher (2),\n${mailed}\nBye\n${mailed}`),
      [intact, intact],
      mailed,
    );
});

it('notices a changed name or grade, and still has the true ones', () => {
  for (const changed of [
    text.replace('Zoë', 'Joe'),
    text.replace('80%', '100%'),
    text.replace('80%', '90%'),
    text.split('\n')[1],
  ])
    assert.deepEqual(readResultTexts(changed), [{ report, isLineIntact: false }]);
});

it('notices any changed digit, and a code that is cut, without losing the next', () => {
  for (let at = text.indexOf('PT1(') + 4; at < text.length - 1; at++) {
    const changed = text.slice(0, at) + (text[at] === '7' ? '8' : '7') + text.slice(at + 1);
    assert.deepEqual(readResultTexts(changed), [{ isLineIntact: false }]);
  }
  const plain = writeResultText('Ann', report);
  const [cut, next] = readResultTexts(`${plain.slice(0, -20)}\n${plain}`);
  assert.deepEqual([cut, next], [{ isLineIntact: false }, intact]);
});
