/** What the builder makes of a draft. Each rejects with an error in the author's words. */
import { bytesOf, fetchFile } from '../files.js';
import type { Setup } from '../setup.js';
import { readSiteFile } from '../site-files.js';
import { createElement } from '../tree.js';
import { fileNames, type Asset } from './assets.js';
import { coursePackage } from './course.js';
import type { Draft } from './draft.js';
import type { Entry } from './entry.js';
import { offlinePage } from './offline.js';
import { oneBlock } from './one-block.js';
import { passMarkOf } from './pass-mark.js';
import { readPhoto, shrinkPhoto } from './photo.js';

/** Asks the game itself, which also knows of options that clash. */
async function faultOf({ game, attributes }: Entry): Promise<string | undefined> {
  const element = createElement({
    tag: game,
    attributes: { ...attributes, loading: 'lazy', hidden: '' },
  });
  let fault: string | undefined;
  element.addEventListener('error', (event) => {
    fault ??= (event as unknown as CustomEvent<{ message: string }>).detail.message;
  });
  document.body.append(element);
  await new Promise((resolve) => setTimeout(resolve));
  element.remove();
  return fault;
}

/** The picture at an address, if its site lets this one read it. */
async function fetchPicture(address: string): Promise<Asset> {
  try {
    const file = await fetchFile(address);
    return await readPhoto(new File([file], 'picture', { type: file.type.split(';')[0] }));
  } catch {
    throw new Error(
      `The picture at ${address} cannot be copied. Save it, and drop it on this page.`,
    );
  }
}

async function refuseFaults({ entries, isSeries, setup }: Draft): Promise<void> {
  const { problem } = passMarkOf(setup);
  if (problem) throw new Error(`Mend this first: ${problem}`);
  const faults = await Promise.all(
    entries.map(async (entry) => (isSeries && entry.dateProblem) || faultOf(entry)),
  );
  const at = faults.findIndex(Boolean);
  if (at >= 0)
    throw new Error(`Mend this first${isSeries ? `, in game ${at + 1}` : ''}: ${faults[at]}`);
}

/** `place` says where each of the files, and of the pictures at an address, will be. */
async function withFiles(
  draft: Draft,
  place: (assets: Asset[]) => Promise<string[]> | string[],
): Promise<Setup> {
  await refuseFaults(draft);
  const pictures = new Map<Entry, Asset>();
  for (const entry of draft.entries)
    if (entry.address) pictures.set(entry, await fetchPicture(entry.address));
  const assets = [...draft.assets, ...pictures.values()];
  const addresses = await place(assets);
  return draft.toSetup((asset) => addresses[assets.indexOf(asset)], pictures);
}

export async function makeFile(draft: Draft): Promise<Blob> {
  const setup = await withFiles(draft, (assets) => assets.map(({ data }) => data));
  return new Blob([await offlinePage(setup, draft.title)]);
}

export async function makeBlock(draft: Draft): Promise<string> {
  const setup = await withFiles(draft, (assets) => Promise.all(assets.map(shrinkPhoto)));
  return oneBlock(setup, readSiteFile);
}

export async function makeCourse(draft: Draft): Promise<Blob> {
  const media: Record<string, Uint8Array> = {};
  const setup = await withFiles(draft, (assets) => {
    // Courses differ in what they make of other characters in a name.
    const names = fileNames(assets, (stem) => stem.replace(/[^\w-]+/g, '-').slice(0, 60));
    for (const [{ data }, name] of names) media[`media/${name}`] = bytesOf(data);
    return Object.keys(media);
  });
  return coursePackage(setup, draft.title, media);
}
