/** What a link holds, and how it is written. Links are kept in chats for good: see docs/challenges.md. */
import { CLOCK, isObject, type Input } from '../../engine/record.js';
import type { Rival } from '../play.js';
import { MARK } from './address.js';
import { unwrap, wrap } from './envelope.js';
import { MAX_RIVALS, cleanName } from './standings.js';

const MAX_LINK_LENGTH = 2000;
const FORMAT = '1';
/** Half an hour of the jumper. A save that is resumed has its ghost catch up all at once. */
const MAX_GHOST_TICKS = 90_000;
/** The first code point that UTF-8 cannot write. */
const SURROGATES = 0xd800;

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

/** Lists the distinct inputs, and writes each input as one character: its wait, and which of them it is. */
function packGhost(inputs: Input[]): { kinds: unknown[]; steps: string } | undefined {
  const written = inputs.map(([, ...kind]) => JSON.stringify(kind));
  const kinds = [...new Set(written)];
  const codes = inputs.map(
    ([stamp], at) =>
      (stamp - (inputs[at - 1]?.[0] ?? 0)) * kinds.length + kinds.indexOf(written[at]),
  );
  const fits = codes.length <= MAX_LINK_LENGTH && codes.every((code) => code < SURROGATES);
  if (!fits || inputs.at(-1)![0] > MAX_GHOST_TICKS) return;
  return {
    kinds: kinds.map((kind) => JSON.parse(kind) as unknown),
    steps: String.fromCharCode(...codes),
  };
}

function unpackGhost(kinds: unknown[][], steps: string): Input[] {
  let stamp = 0;
  const inputs = Array.from(steps, (step) => {
    const code = step.codePointAt(0)!;
    stamp += Math.floor(code / kinds.length);
    return [stamp, ...kinds[code % kinds.length]] as Input;
  });
  if (stamp > MAX_GHOST_TICKS) throw new LinkRefusal('tooLong');
  return [...inputs, [stamp, CLOCK]];
}

/** Leaves the ghost out where it does not fit. Throws a `RangeError` if the rest does not. */
export function writeLink(page: string, tag: string, challenge: Challenge): string {
  const { place, rules, seed, picks, terms, setup, rivals, ghost } = challenge;
  const start = `${page}#${MARK}=${tag}-${FORMAT}`;
  const results = rivals.map(({ name, score, moves, timeMs, height }) =>
    [name, score, moves, timeMs, height ?? []].flat(),
  );
  const write = ({ kinds = [] as unknown[], steps = '' } = {}): string | undefined => {
    const head = JSON.stringify([place, rules, seed, picks, terms, setup, results, kinds]);
    return wrap(`${head}\n${steps}`, MAX_LINK_LENGTH - start.length);
  };
  const wrapped = write(ghost && packGhost(ghost)) ?? write();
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
  const [, head, steps] = /^([^\n]*)\n(.*)/s.exec(unwrap(rest.slice(1)) ?? '') ?? [];
  let fields: unknown[] = [];
  try {
    fields = [...(JSON.parse(head) as unknown[])];
  } catch {
    // Refused below.
  }
  const [place, rules, seed, picks, terms, setup, results, kinds] = fields;
  if (
    typeof place !== 'number' ||
    typeof rules !== 'number' ||
    typeof terms !== 'number' ||
    !(seed === null || typeof seed === 'string') ||
    !isObject(picks) ||
    !isObject(setup) ||
    !(Array.isArray(results) && results.length && results.length <= MAX_RIVALS) ||
    !(Array.isArray(kinds) && kinds.every(Array.isArray) && !kinds.length === !steps)
  )
    throw new LinkRefusal('cut');
  const ghost = steps ? unpackGhost(kinds, steps) : undefined;
  return { place, rules, seed, picks, terms, setup, rivals: results.map(readRival), ghost };
}
