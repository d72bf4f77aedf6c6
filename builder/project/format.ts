/** A project as it is stored, in the browser and in what the builder makes: see docs/builder.md. */
import * as z from 'zod/mini';
import type { Asset } from '../material/assets.js';
import { GAME_ID, pick, readExtras } from '../setup/setup.js';
import { TAGS, attributesOf } from '../setup/tags.js';
import { ENTRY_FIELD_TYPES, JOB_NAMES, type Attributes, type Project } from './project.js';

const FORMAT = 1;

/** Each file's `data` is a reference to it, since the file is kept beside the project. */
export type PackedProject = Project & { format: number };

const [text, flag] = [z.optional(z.string()), z.optional(z.boolean())];
const texts = z.record(z.string(), z.string());
const rows = z.array(z.array(z.string()));
const share = z.number().check(z.gte(0), z.lte(1));
const asset = z.object({ name: z.string(), data: z.string(), isExample: flag });

const entry = z.object({
  id: z.string().check(z.regex(GAME_ID)),
  game: z.enum(TAGS),
  attributes: texts,
  others: z.optional(z.partialRecord(z.enum(TAGS), texts)),
  fact: text,
  photo: z.optional(asset),
  crop: z.optional(
    z.object({ source: asset, turns: z.int(), box: z.tuple([share, share, share, share]) }),
  ),
  slotted: z.array(z.object({ slot: z.string(), asset, alt: text })),
  rows: z.optional(rows),
  sentence: z.optional(z.object({ text: z.string(), cuts: z.array(z.int()) })),
  issued: z.optional(z.object({ game: z.string(), lines: rows, isReordered: flag })),
});

const campaign = z.object({
  isOn: z.boolean(),
  name: text,
  server: text,
  site: text,
  opens: text,
  closes: text,
  timeZone: z.string(),
  hasCodes: flag,
  codes: text,
  fields: z.array(
    z.object({ label: z.string(), type: z.enum(ENTRY_FIELD_TYPES), required: z.boolean() }),
  ),
  consent: text,
  terms: text,
  keepDays: text,
});

const schema = z.object({
  key: z.string(),
  job: z.enum(JOB_NAMES),
  extras: texts,
  games: z.array(entry).check(z.minLength(1)),
  campaign: z.optional(campaign),
  isIssued: flag,
});

/** An asset that several games share stays one. */
function mapAssets(project: Project, dataOf: (asset: Asset) => string): Project {
  const made = new Map<string, Asset>();
  const map = (asset: Asset): Asset => {
    const data = dataOf(asset);
    const twin = made.get(asset.name);
    return twin?.data === data ? twin : made.set(asset.name, { ...asset, data }).get(asset.name)!;
  };
  const games = project.games.map((entry) => ({
    ...entry,
    ...(entry.photo && { photo: map(entry.photo) }),
    ...(entry.crop && { crop: { ...entry.crop, source: map(entry.crop.source) } }),
    slotted: entry.slotted.map((item) => ({ ...item, asset: map(item.asset) })),
  }));
  return { ...project, games };
}

export function pack(project: Project, referenceTo: (asset: Asset) => string): PackedProject {
  return { format: FORMAT, ...mapAssets(project, referenceTo) };
}

/** A project's and a game's keys are in order, so that the same content gives the same text. Attributes keep theirs. */
export function sortedJson(project: Project): string {
  const sorted = (key: string, part: unknown): unknown =>
    part?.constructor === Object && key !== 'attributes'
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part;
  return JSON.stringify(project, sorted);
}

const ownAttributes = (game: string, attributes: Attributes): Attributes =>
  pick(new URLSearchParams(attributes), attributesOf(game));

/**
 * Anyone can write such a file, so only what the games know is taken, and never an `onclick`.
 * `fileAt` gives the `data:` address for a reference. Throws an error in the author's words.
 */
export function unpack(
  stored: unknown,
  fileAt: (reference: string) => string | undefined,
): Project {
  if (((stored as PackedProject | null)?.format as number) > FORMAT)
    throw new Error('It was made with a newer builder than this one.');
  const { data } = schema.safeParse(stored);
  if (!data) throw new Error('It is damaged.');
  const games = data.games.map(({ others, ...entry }) => ({
    ...entry,
    attributes: ownAttributes(entry.game, entry.attributes),
    ...(others && {
      others: Object.fromEntries(
        Object.entries(others).map(([game, kept]) => [game, ownAttributes(game, kept!)]),
      ),
    }),
  }));
  const extras = readExtras(new URLSearchParams(data.extras));
  return mapAssets({ ...data, games, extras }, ({ data }) => fileAt(data) ?? '');
}
