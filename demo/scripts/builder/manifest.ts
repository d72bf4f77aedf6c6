/** Each game's attributes and slots, as `custom-elements.json` describes them. */
import { TAGS, isSoundSlot } from '../setup.js';
import { readSiteFile } from '../site-files.js';

export interface Attribute {
  name: string;
  description: string;
  type: { text: string };
  default?: string;
  words?: string[];
}

export interface Slot {
  name: string;
  description: string;
}

export interface GameInfo {
  tagName: string;
  attributes: Attribute[];
  slots: Slot[];
}

/** These take the author's HTML, and every other a picture or a sound. */
const CONTENT_SLOTS = ['start', 'solved', 'gameover', 'reward', 'question'];

export async function loadGames(): Promise<Map<string, GameInfo>> {
  const { modules } = JSON.parse(await readSiteFile('custom-elements.json')) as {
    modules: { declarations?: GameInfo[] }[];
  };
  const games = modules
    .flatMap(({ declarations = [] }) => declarations)
    .filter(({ tagName }) => TAGS.includes(tagName));
  return new Map(games.map((game) => [game.tagName, game]));
}

/** The attribute that takes the game's picture, if it has one. */
export function pictureAttribute({ attributes }: GameInfo): string | undefined {
  return attributes.find(({ name }) => name === 'src' || name === 'sprite')?.name;
}

export function fileSlots({ slots }: GameInfo): Slot[] {
  return slots
    .filter(({ name }) => !CONTENT_SLOTS.includes(name))
    .sort((a, b) => +isSoundSlot(a.name) - +isSoundSlot(b.name));
}
