/** One HTML file with the script and the files inside, which plays with no network. */
import { hashText } from '../../../src/engine/random.js';
import { inlineScript } from '../files.js';
import { SERIES, isSeries, type Setup } from '../setup.js';
import { readSiteFile } from '../site-files.js';
import { treeOf, type Tree } from '../tree.js';
import { escapeHtml, scriptsFor, toHtml } from './markup.js';
import { wholePage } from './page.js';

/** Even one game then goes in a series, which asks for the name. */
function handedIn(setup: Setup): Tree {
  // Files on one computer share their storage, so each has a name of its own there.
  const id = (hashText(JSON.stringify(setup), 1) >>> 0).toString(36);
  const title = isSeries(setup) ? setup.extras.title?.trim() : setup.attributes['storage-key'];
  return treeOf(setup, { 'hand-in': '', 'storage-key': title || id });
}

export async function offlinePage(setup: Setup, title: string): Promise<string> {
  const tree = 'ask-name' in setup.extras ? handedIn(setup) : treeOf(setup);
  const hasSeries = tree.tag === SERIES;
  const scripts = await Promise.all(scriptsFor(setup, hasSeries).map(readSiteFile));
  return wholePage(setup, title, [
    // A series shows its title itself.
    setup.extras.title && !hasSeries ? `<h1>${escapeHtml(title)}</h1>` : '',
    `<div id="play">${toHtml(tree)}</div>`,
    ...scripts.map(inlineScript),
  ]);
}
