/** All that the author has made. It never changes in place: an edit makes a new one, and undo goes back to the last. */
import { counted } from '../counted.js';
import type { Asset } from '../material/assets.js';
import type { Crop } from '../material/crop.js';
import type { Rows } from '../material/question-table.js';
import type { Sentence } from '../material/sentence.js';
import type { Setup } from '../setup/setup.js';
import { describe, fileSlotsOf } from '../setup/tags.js';

export const JOB_NAMES = ['photo', 'card', 'quiz', 'calendar', 'escape', 'brand'] as const;

export type JobName = (typeof JOB_NAMES)[number];

export type Attributes = Record<string, string>;

export interface SlottedAsset {
  slot: string;
  asset: Asset;
  alt?: string;
}

/** A game as it was last taken away. */
export interface Issued {
  game: string;
  /** Its questions, each with its answer; or its sentence. */
  lines: Rows;
  /** Set once a question has been moved or replaced since players first had it. */
  isReordered?: boolean;
}

/** One game of a project. */
export interface Entry {
  /** Players' results are kept under it. */
  id: string;
  game: string;
  /** As typed. A switch that is on is the empty string. */
  attributes: Attributes;
  /** The attributes that it had as another game, so that a look at one loses none. */
  others?: Record<string, Attributes>;
  /** What a win shows. */
  fact?: string;
  photo?: Asset;
  /** How `photo` was made, if it is turned or cropped. */
  crop?: Crop;
  slotted: SlottedAsset[];
  rows?: Rows;
  sentence?: Sentence;
  issued?: Issued;
}

export const ENTRY_FIELD_TYPES = ['text', 'email', 'tel', 'checkbox'] as const;

export interface EntryField {
  label: string;
  type: (typeof ENTRY_FIELD_TYPES)[number];
  required: boolean;
}

/** A leaderboard with prizes. Its texts are as typed. */
export interface Campaign {
  isOn: boolean;
  /** The contest's name on the server, which is given when it is first taken away. */
  name?: string;
  server?: string;
  site?: string;
  opens?: string;
  closes?: string;
  timeZone: string;
  hasCodes?: boolean;
  codes?: string;
  fields: EntryField[];
  consent?: string;
  terms?: string;
  keepDays?: string;
}

export interface Project {
  /** Players' progress is kept under it. */
  key: string;
  job: JobName;
  extras: Setup['extras'];
  /** More than one make a series. */
  games: Entry[];
  campaign?: Campaign;
  /** Whether it has been taken away, and so may have players. */
  isIssued?: boolean;
}

export const GAME_NAMES: Record<string, string> = {
  'jigsaw-board': 'Jigsaw',
  'tile-puzzle': 'Swap tiles',
  'sliding-puzzle': 'Sliding puzzle',
  'snake-game': 'Snake',
  'angel-jumper': 'Jumper',
};

/** It starts with a letter, so that a style sheet can name it. */
export function newId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(2));
  return `p${Array.from(parts, (part) => part.toString(36)).join('')}`;
}

export function withValue<Values extends object>(
  values: Values,
  name: string,
  value?: unknown,
): Values {
  const next = { ...values, [name]: value } as Record<string, unknown>;
  if (value === undefined) delete next[name];
  return next as Values;
}

export function withEntry(project: Project, at: number, change: (entry: Entry) => Entry): Project {
  return { ...project, games: project.games.with(at, change(project.games[at])) };
}

export function withAttribute(entry: Entry, name: string, value?: string): Entry {
  return { ...entry, attributes: withValue(entry.attributes, name, value) };
}

/** A tile puzzle with words or questions shows no picture. */
export function takesPhoto({ game, rows, sentence, attributes }: Entry): boolean {
  return (
    !!describe(game, 'src') && !(game === 'tile-puzzle' && (rows || sentence || attributes.words))
  );
}

/** An address that the author typed wins over the photo. */
export function usedPhoto(entry: Entry): Asset | undefined {
  return takesPhoto(entry) && !entry.attributes.src?.trim() ? entry.photo : undefined;
}

export function usedSlotted({ game, slotted }: Entry): SlottedAsset[] {
  return slotted.filter(({ slot }) => fileSlotsOf(game).includes(slot));
}

export function assetsOf({ games }: Project): Asset[] {
  const used = games.flatMap((entry) => [
    usedPhoto(entry) ?? [],
    usedSlotted(entry).map(({ asset }) => asset),
  ]);
  return [...new Set(used.flat())];
}

export function campaignOf({ campaign, games }: Project): Campaign | undefined {
  return campaign?.isOn && games.length === 1 ? campaign : undefined;
}

/** What the author knows a game by. */
export function entryTitle(entry: Entry): string {
  const { attributes, sentence, rows, game } = entry;
  const count = rows?.filter((row) => row.join('').trim()).length;
  const questions = rows && counted(count!, 'question');
  const titles = [attributes.headline, sentence?.text, questions, usedPhoto(entry)?.name];
  return titles.find((title) => title?.trim()) ?? GAME_NAMES[game];
}

export function titleOf({ extras, games }: Project): string {
  if (games.length > 1) return extras.title?.trim() || 'Games';
  return extras.title?.trim() || games[0].attributes.headline?.trim() || GAME_NAMES[games[0].game];
}
