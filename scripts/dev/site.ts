/** The site's files, as the source is now. */
import { buildPages } from '../site/build.js';
import { type Files, downloads } from '../site/downloads.js';
import { withRoom } from '../site/with-room.js';
import { distFile, wholeDist } from './dist.js';
import { untilChanged } from './until-changed.js';

const SOURCES = [
  'builder',
  'demo',
  'src',
  'wordpress',
  'custom-elements.json',
  'package.json',
  'LICENSE',
];

const pages = untilChanged(SOURCES, buildPages);
const offered = untilChanged(SOURCES, async () => downloads(await pages(), await wholeDist()));

/** One file, by its path from the site's top, such as `/index.html`. */
export async function siteFile(path: string): Promise<Files[string] | undefined> {
  if (path.startsWith('/dist/')) return distFile(path.slice('/dist/'.length));
  if (path.startsWith('/downloads/')) return (await offered())[path];
  const body = (await pages())[path];
  return path === '/index.html' ? withRoom(body as string) : body;
}
