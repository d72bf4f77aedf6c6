/** Opens what the builder has made. A page is only parsed, so none of its script runs. Each throws an error in the author's words. */
import { toDataUrl } from '../../src/platform/data-url.js';
import { readText, sizeText } from '../files.js';
import { ENDINGS, fingerprintOf, type Asset } from '../material/assets.js';
import { PROJECT_FILE, readNotes } from '../products/notes.js';
import { isZip, unzip } from '../products/zip.js';
import { unpack } from '../project/format.js';
import { issue } from '../project/issuing.js';
import type { Project } from '../project/project.js';
import { readSetup } from '../setup/setup.js';
import { projectOf } from './from-setup.js';
import { readTags } from './from-tags.js';

const MAX_BYTES = 500e6;
const DATA = /^data:(\w+)\/([\w+.-]+)(;[\w=.-]+)*;base64,[\w+/]*=*$/;

const SOUND_TYPES = { mp3: 'audio/mpeg', m4a: 'audio/mp4', wav: 'audio/wav', ogg: 'audio/ogg' };
const TYPES: Record<string, string> = {
  ...SOUND_TYPES,
  ...Object.fromEntries(Object.entries(ENDINGS).map(([type, ending]) => [ending, type])),
};

/** Files as `data:` addresses, by the addresses that a page has for them. */
type Beside = Map<string, string>;

function readProject(json: () => string, files: Beside): Project {
  let stored: unknown;
  try {
    stored = JSON.parse(json());
  } catch {
    // `unpack` says so.
  }
  return issue(unpack(stored, (reference) => files.get(reference)));
}

function readPage(html: string, beside: Beside = new Map()): Project {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const notes = page.querySelector<HTMLElement>('[data-project]')?.dataset.project;
  if (notes) {
    const inside = [...page.querySelectorAll('[src^="data:"]')].map((element) =>
      element.getAttribute('src')!,
    );
    const marked = inside
      .filter((data) => DATA.test(data))
      .map((data) => [fingerprintOf(data), data] as const);
    return readProject(() => readNotes(notes), new Map([...beside, ...marked]));
  }
  const frame = page.querySelector('iframe[src*="embed.html?"]')?.getAttribute('src');
  if (frame) return openLink(frame.slice(frame.indexOf('?') + 1));
  const assets = new Map<string, Asset>();
  const assetAt = (address: string): Asset | undefined => {
    const [, kind, type] = DATA.exec(address) ?? [];
    const name = kind
      ? `${kind === 'image' ? 'image' : 'audio'}-${assets.size + 1}.${type}`
      : address.split('/').pop()!;
    const data = kind ? address : beside.get(address);
    if (data && !assets.has(address)) assets.set(address, { name, data });
    return assets.get(address);
  };
  const project = readTags(page, assetAt);
  if (!project) throw new Error('There is no game from this builder in it.');
  return project;
}

async function readZip(files: File[]): Promise<Project> {
  const find = (name: string): File | undefined =>
    files.find((file) => `/${file.name}`.endsWith(`/${name}`));
  const page = find('index.html');
  if (!page) throw new Error('There is no game from this builder in it.');
  const folder = page.name.slice(0, -'index.html'.length);
  const beside: Beside = new Map();
  for (const file of files.filter(
    ({ name }) => name.startsWith(folder) && !/\.(html|js|css|xml)$/.test(name),
  )) {
    const type = TYPES[file.name.split('.').pop()!.toLowerCase()];
    beside.set(file.name.slice(folder.length), await toDataUrl(new Blob([file], { type })));
  }
  const json = await find(PROJECT_FILE)?.text();
  return json ? readProject(() => json, beside) : readPage(await page.text(), beside);
}

export async function openFile(file: File): Promise<Project> {
  if (file.size > MAX_BYTES)
    throw new Error(`“${file.name}” is larger than ${sizeText(MAX_BYTES)}.`);
  const files = (await isZip(file)) && (await unzip(file));
  try {
    return files ? await readZip(files) : readPage(await readText(file));
  } catch (error) {
    throw new Error(`“${file.name}” cannot be opened. ${(error as Error).message}`);
  }
}

/** `query` is what follows a link's `#`, or an iframe's `?`. */
export function openLink(query: string): Project {
  return projectOf(readSetup(new URLSearchParams(query)), () => undefined);
}

/** A block, embed code, an iframe or a link. */
export function openText(text: string): Project {
  const [, query] = /^\s*(?:https?|file):\S*?[#?](game=\S*)\s*$/.exec(text) ?? [];
  return query ? openLink(query) : readPage(text);
}
