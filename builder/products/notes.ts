/** The project, inside what is made of it. Its files are there already, so it only points to them. */
import { strFromU8, strToU8 } from 'fflate';
import { bytesOf } from '../files.js';
import { fingerprintOf, type Asset } from '../material/assets.js';
import { pack, sortedJson } from '../project/format.js';
import { published } from '../project/issuing.js';
import type { Project } from '../project/project.js';

/** In a campaign's zip, the whole project, with its prize. */
export const PROJECT_FILE = 'project.json';

export type AddressOf = (asset: Asset) => string;

export function projectJson(project: Project, addressOf: AddressOf): string {
  const referenceTo = (asset: Asset): string =>
    addressOf(asset).startsWith('data:') ? fingerprintOf(addressOf(asset)) : addressOf(asset);
  return sortedJson(pack(published(project), referenceTo));
}

/** For a page's `data-project`. A page is public, so a campaign's prize stays out of it. */
export function writeNotes(project: Project, addressOf: AddressOf): string {
  const { campaign, extras } = project;
  const open = campaign?.isOn
    ? {
        ...project,
        campaign: { ...campaign, codes: undefined },
        extras: { ...extras, reward: undefined },
      }
    : project;
  return `data:application/json;base64,${btoa(strFromU8(strToU8(projectJson(open, addressOf)), true))}`;
}

export const readNotes = (notes: string): string => strFromU8(bytesOf(notes));
