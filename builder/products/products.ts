/** What the builder makes of a project that has no mistake. Each rejects with an error in the author's words. */
import { fileStem } from '../../src/platform/download.js';
import { bytesOf, fetchFile } from '../files.js';
import { fileNames, type Asset } from '../material/assets.js';
import { LARGE, readPhoto, shrinkPhoto } from '../material/photo.js';
import { assetsOf, titleOf, withAttribute, type Entry, type Project } from '../project/project.js';
import { setupOf } from '../project/to-setup.js';
import type { Setup } from '../setup/setup.js';
import { readAttribute } from '../setup/tags.js';
import { readSiteFile } from '../site-files.js';
import { CONTEST, contestTree, recordOf, serverFiles } from './campaign.js';
import { courseFiles } from './course.js';
import {
  embedCode,
  embeddedTree,
  filesBeside,
  loadingLines,
  nameOf,
  toHtml,
  wrapperOf,
} from './markup.js';
import { PROJECT_FILE, projectJson, writeNotes, type AddressOf } from './notes.js';
import { oneBlock } from './one-block.js';
import { oneFile } from './one-file.js';
import { wholePage } from './page.js';
import { zip, type Files } from './zip.js';

const FOR_WEBSITE = 'for-your-website';
const FOR_SERVER = 'for-your-server-keep-private';

const CAMPAIGN_GUIDE = `1. Put the folder "${FOR_WEBSITE}" on your website. Its index.html is the game's page.
2. Give the folder "${FOR_SERVER}" to whoever runs your Playtags server.
   They start it with PLAYTAGS_CONFIG set to playtags.config.json. The folder holds the prize, so keep it off the web.
   In Docker, they set it to that file's text, with true in place of "codes.csv", and paste any codes on /admin.
3. The server's page /admin shows who has entered, and draws the winners.

To change the campaign, open this zip in the builder.
`;

/** The picture at an address, if its site lets this one read it. */
async function fetchPicture(address: string): Promise<Asset> {
  try {
    const file = await fetchFile(address);
    return await readPhoto(new File([file], 'picture', { type: file.type.split(';')[0] }), LARGE);
  } catch {
    throw new Error(
      `The picture at ${address} cannot be copied. Save it, and choose it as the photo.`,
    );
  }
}

/** With a copy of each picture that the author gave by its address, for what must play offline. */
async function withCopies(project: Project): Promise<Project> {
  const copied = async (entry: Entry): Promise<Entry> => {
    const [src, sprite] = ['src', 'sprite'].map((name) => readAttribute(entry, name) as string);
    if (src) return { ...withAttribute(entry, 'src'), photo: await fetchPicture(src) };
    if (!sprite) return entry;
    const others = entry.slotted.filter(({ slot }) => slot !== 'hero');
    const hero = { slot: 'hero', asset: await fetchPicture(sprite) };
    return { ...withAttribute(entry, 'sprite'), slotted: [...others, hero] };
  };
  return { ...project, games: await Promise.all(project.games.map(copied)) };
}

function placeFiles(project: Project, folder = ''): { addressOf: AddressOf; media: () => Files } {
  const names = fileNames(assetsOf(project));
  const addressOf: AddressOf = (asset) => folder + names.get(asset)!;
  const media = (): Files =>
    Object.fromEntries([...names.keys()].map((asset) => [addressOf(asset), bytesOf(asset.data)]));
  return { addressOf, media };
}

function fileOf(project: Project, ending: string, content: BlobPart): File {
  const stem = [...fileStem(titleOf(project).toLowerCase())].slice(0, 60).join('') || 'game';
  return new File([content], stem + ending, {
    type: ending === '.html' ? 'text/html' : 'application/zip',
  });
}

async function scriptsBeside(setup: Setup, wrapper?: string): Promise<Files> {
  const read = filesBeside(setup, wrapper).map(async (path) => [
    nameOf(path),
    await readSiteFile(path),
  ]);
  return Object.fromEntries(await Promise.all(read));
}

const inFolder = (folder: string, files: Files): Files =>
  Object.fromEntries(Object.entries(files).map(([path, body]) => [`${folder}/${path}`, body]));

export async function makeFile(original: Project): Promise<File> {
  const project = await withCopies(original);
  const addressOf: AddressOf = ({ data }) => data;
  const page = await oneFile(
    setupOf(project, addressOf),
    titleOf(project),
    writeNotes(project, addressOf),
  );
  return fileOf(project, '.html', page);
}

export async function makeBlock(original: Project): Promise<string> {
  const project = await withCopies(original);
  const small = new Map<Asset, string>();
  for (const asset of assetsOf(project)) small.set(asset, await shrinkPhoto(asset));
  const addressOf: AddressOf = (asset) => small.get(asset)!;
  return oneBlock(setupOf(project, addressOf), writeNotes(project, addressOf), readSiteFile);
}

export async function makeCourse(original: Project): Promise<File> {
  const project = await withCopies(original);
  const { addressOf, media } = placeFiles(project, 'media/');
  const notes = writeNotes(project, addressOf);
  const files = await courseFiles(setupOf(project, addressOf), titleOf(project), notes, media());
  return fileOf(project, '.zip', zip(files));
}

/** For a page that has the files of `makeWebsite` beside it. */
export function makeEmbedCode(project: Project): string {
  return embedCode(setupOf(project, placeFiles(project).addressOf));
}

export async function makeWebsite(project: Project): Promise<File> {
  const { addressOf, media } = placeFiles(project);
  const setup = setupOf(project, addressOf);
  const page = wholePage(setup, titleOf(project), [
    ...loadingLines(setup, wrapperOf(setup)),
    `<div id="play" data-project="${writeNotes(project, addressOf)}">${toHtml(embeddedTree(setup))}</div>`,
  ]);
  const files = {
    'index.html': page,
    ...(await scriptsBeside(setup, wrapperOf(setup))),
    ...media(),
  };
  return fileOf(project, '-website.zip', zip(files));
}

export async function makeCampaign(project: Project): Promise<File> {
  const { addressOf, media } = placeFiles(project);
  const setup = setupOf(project, addressOf);
  const record = await recordOf(setupOf(project, ({ data }) => data));
  const tag = toHtml(contestTree(project.campaign!, setup, record));
  const page = wholePage(setup, titleOf(project), [
    ...loadingLines(setup, CONTEST),
    `<main data-project="${writeNotes(project, addressOf)}">${tag}</main>`,
  ]);
  const files = {
    'read-me.txt': CAMPAIGN_GUIDE,
    ...inFolder(FOR_WEBSITE, {
      'index.html': page,
      ...(await scriptsBeside(setup, CONTEST)),
      ...media(),
    }),
    ...inFolder(FOR_SERVER, {
      ...serverFiles(project.campaign!, setup, record),
      [PROJECT_FILE]: projectJson(project, addressOf),
    }),
  };
  return fileOf(project, '-campaign.zip', zip(files));
}
