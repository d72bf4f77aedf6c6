/** Reads `custom-elements.json`, for whatever is generated from it. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';

export interface Entry {
  name: string;
  description: string;
  type?: { text: string };
}

export interface Attribute extends Entry {
  fieldName: string;
  type: { text: string };
  /** As JSON. */
  default: string;
  accepts: string;
  words?: string[];
}

export interface Member extends Entry {
  kind: 'field' | 'method';
  attribute?: string;
  readonly?: boolean;
  parameters?: (Entry & { optional?: boolean })[];
  return?: { type: { text: string } };
}

export interface ElementInfo extends Entry {
  tagName: string;
  attributes: Attribute[];
  members: Member[];
  events: Entry[];
  slots: Entry[];
  cssParts: Entry[];
  cssProperties: Entry[];
}

export const isWrapper = ({ tagName }: ElementInfo): boolean => tagName.startsWith('playtags-');

export function readGames(): ElementInfo[] {
  return readElements().filter((element) => !isWrapper(element));
}

/** The games, and then the wrappers, of this checkout or another. */
export function readElements(root = ROOT): ElementInfo[] {
  const { modules } = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
  return modules.flatMap(({ declarations }: { declarations: ElementInfo[] }) => declarations);
}
