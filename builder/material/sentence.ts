/** A sentence as it is typed, and where it is cut into tiles. */
import { escapeWord } from '../../src/games/tile-puzzle/rules/words.js';

export interface Sentence {
  text: string;
  /** Where each tile but the first begins, in order. */
  cuts: number[];
}

/** These scripts put no spaces between their words. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Marks that French sets off with a space. They stay with their word. */
const CLOSING = /^[?!:;»]+$/;

const segmentsOf = (text: string, granularity: 'word' | 'grapheme'): Intl.SegmentData[] => [
  ...new Intl.Segmenter(undefined, { granularity }).segment(text),
];

function wordStarts(text: string): number[] {
  const chunks = [...text.matchAll(/\S+/g)];
  const starts = chunks.flatMap(({ 0: chunk, index }, at) => {
    if (CLOSING.test(chunk) || chunks[at - 1]?.[0] === '«') return [];
    const inner = UNSPACED.test(chunk)
      ? segmentsOf(chunk, 'word').filter((part) => part.isWordLike)
      : [];
    return [index, ...inner.slice(1).map((part) => index + part.index)];
  });
  return starts.filter((start) => text.slice(0, start).trim());
}

/** What the author joined or parted stays so, before and after the place of their typing. */
export function retyped({ text: before, cuts }: Sentence, text: string): Sentence {
  const shorter = Math.min(before.length, text.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === text[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const shift = text.length - before.length;
  return {
    text,
    cuts: [
      ...cuts.filter((cut) => cut < head),
      ...wordStarts(text).filter((cut) => cut >= head && cut <= text.length - tail),
      ...cuts.map((cut) => cut + shift).filter((cut) => cut > text.length - tail),
    ],
  };
}

export const sentenceOf = (text: string): Sentence => retyped({ text: '', cuts: [] }, text);

export function fromTiles(tiles: string[]): Sentence {
  const cuts = tiles.slice(1).map((_, at) => tiles.slice(0, at + 1).join(' ').length + 1);
  return { text: tiles.join(' '), cuts };
}

export interface Tile {
  text: string;
  /** The cut before it. */
  start: number;
  /** Where it can be parted: between its words, or if it is one word, between its letters. */
  partings: number[];
}

export function tilesOf({ text, cuts }: Sentence): Tile[] {
  return [0, ...cuts].flatMap((start, at) => {
    const piece = text.slice(start, cuts[at]);
    const words = wordStarts(piece);
    const letters = segmentsOf(piece, 'grapheme').filter(({ segment }) => segment.trim());
    const inner = words.length ? words : letters.slice(1).map(({ index }) => index);
    const tile = { text: piece.trim(), start, partings: inner.map((index) => start + index) };
    return tile.text ? tile : [];
  });
}

/** Joins two tiles at a cut, or parts one where there is none. */
export function toggleCut({ text, cuts }: Sentence, at: number): Sentence {
  const others = cuts.filter((cut) => cut !== at);
  return { text, cuts: others.length < cuts.length ? others : [...cuts, at].sort((a, b) => a - b) };
}

/** As the tile puzzle's `words`. */
export function writeSentence(sentence: Sentence): string {
  return tilesOf(sentence)
    .map(({ text }) => escapeWord(text))
    .join(' | ');
}
