/** What a link holds, and how it is written. Links are kept in chats for good: see docs/challenges.md. */
import { isObject, type Input } from '../../engine/record.js';
import type { Rival } from '../play.js';
import { MARK } from './address.js';
import { unwrap, wrap } from './envelope.js';
import { MAX_RIVALS, cleanName } from './standings.js';
import { pack, unpack, type Packed } from './steers.js';

const MAX_LINK_LENGTH = 2000;
const FORMAT = '1';
/** Half an hour of the jumper. A save that is resumed has its ghost catch up all at once. */
const MAX_GHOST_TICKS = 90_000;
/** More than fit in a link, unless they are all alike. */
const MAX_GHOST_INPUTS = 5000;
/** More than any game has. */
const MAX_KINDS = 32;

export interface Challenge {
  /** A hash of the game's `id`, or of its place among like tags. */
  place: number;
  rules: number;
  /** Null where it is the author's. */
  seed: string | null;
  /** The options that differ from the author's. */
  picks: Record<string, unknown>;
  /** A hash of the seed and all the options. */
  terms: number;
  setup: Record<string, unknown>;
  /** The sender's result comes first. */
  rivals: Rival[];
  /** The sender's inputs, up to the last tick. */
  ghost?: Input[];
}

/** Why a link cannot be played. Its message is the key of the words for that. */
export class LinkRefusal extends Error {
  constructor(why: 'cut' | 'otherRules' | 'otherDay' | 'noGame' | 'tooLong') {
    super(`challenge.${why}`);
  }
}

/** Leaves the ghost out where it does not fit. Throws a `RangeError` if the rest does not. */
export function writeLink(page: string, tag: string, challenge: Challenge): string {
  const { place, rules, seed, picks, terms, setup, rivals, ghost } = challenge;
  const start = `${page}#${MARK}=${tag}-${FORMAT}`;
  const results = rivals.map(({ name, score, moves, timeMs, height }) =>
    [name, score, moves, timeMs, height ?? []].flat(),
  );
  const write = ({ kinds, count, number }: Packed): string | undefined => {
    const text = JSON.stringify([place, rules, seed, picks, terms, setup, results, kinds, count]);
    return wrap({ text, number }, MAX_LINK_LENGTH - start.length);
  };
  const mayFit = ghost && ghost.length <= MAX_GHOST_INPUTS && ghost.at(-1)![0] <= MAX_GHOST_TICKS;
  const wrapped = write(pack(mayFit ? ghost : [])) ?? write(pack([]));
  if (!wrapped) throw new RangeError(`The link would be over ${MAX_LINK_LENGTH} characters long.`);
  return start + wrapped;
}

/** The tag that a hash names, and all that follows it. A link that is cut short may name none. */
export function splitHash(hash: string): { tag?: string; rest: string } {
  const [, tag, rest = ''] =
    new RegExp(`${MARK}(?:=|%3[Dd])([a-z]+(?:-[a-z]+)+)-(\\d.*)`).exec(hash) ?? [];
  return { tag, rest };
}

function readRival(result: unknown): Rival {
  const [name, ...figures] = Array.isArray(result) ? (result as unknown[]) : [];
  const isSound = figures.length >= 3 && figures.every(Number.isSafeInteger);
  if (typeof name !== 'string' || !isSound) throw new LinkRefusal('cut');
  const [score, moves, timeMs, height] = (figures as number[]).map((value) => Math.max(0, value));
  return { name: cleanName(name), score, moves, timeMs, ...(height !== undefined && { height }) };
}

/** Reads the `rest` of an untrusted hash. Throws a `LinkRefusal`. */
export function readLink(rest: string): Challenge {
  if (rest && rest[0] !== FORMAT) throw new LinkRefusal('otherRules');
  const { text = '', number = 0n } = unwrap(rest.slice(1)) ?? {};
  let fields: unknown[] = [];
  try {
    fields = [...(JSON.parse(text) as unknown[])];
  } catch {
    // Refused below.
  }
  const [place, rules, seed, picks, terms, setup, results, kinds, count] = fields;
  if (
    typeof place !== 'number' ||
    typeof rules !== 'number' ||
    typeof terms !== 'number' ||
    !(seed === null || typeof seed === 'string') ||
    !isObject(picks) ||
    !isObject(setup) ||
    !(Array.isArray(results) && results.length && results.length <= MAX_RIVALS) ||
    !(Array.isArray(kinds) && kinds.every(Array.isArray) && kinds.length <= MAX_KINDS) ||
    !(typeof count === 'number' && count >= 0 && !kinds.length === !count)
  )
    throw new LinkRefusal('cut');
  const inputs = count <= MAX_GHOST_INPUTS && unpack({ kinds, count, number }, MAX_GHOST_TICKS);
  if (!inputs) throw new LinkRefusal('tooLong');
  const ghost = count ? inputs : undefined;
  return { place, rules, seed, picks, terms, setup, rivals: results.map(readRival), ghost };
}
