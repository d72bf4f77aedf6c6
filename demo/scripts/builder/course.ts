/** A SCORM 1.2 package: a zip that Moodle and its like take as one activity. */
import { strToU8, zipSync } from 'fflate';
import { hashText } from '../../../src/engine/random.js';
import { gamesOf, type Setup } from '../setup.js';
import { readSiteFile } from '../site-files.js';
import { treeOf } from '../tree.js';
import { withValue } from './entry.js';
import { escapeHtml, scriptsFor, toHtml } from './markup.js';
import { wholePage } from './page.js';
import { passMarkOf } from './pass-mark.js';

/** The standard's limit. */
const MAX_TITLE = 200;

function manifest(title: string, passMark: number, paths: string[]): string {
  // XML has no way to write a control character.
  const name = escapeHtml([...title.replace(/\p{Cc}/gu, ' ')].slice(0, MAX_TITLE).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playtags-${hashText(title, 1) >>> 0}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="games" identifierref="page">
        <title>${name}</title>
        <adlcp:masteryscore>${passMark}</adlcp:masteryscore>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
${paths.map((path) => `      <file href="${path}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}

/** `media` are the files that the set-up names, by their paths, which need no escaping. */
export async function coursePackage(
  setup: Setup,
  title: string,
  media: Record<string, Uint8Array>,
): Promise<Blob> {
  // A game's own key would be shared by every pupil at this computer.
  const [first, ...more] = gamesOf(setup).map((game) => ({
    ...game,
    attributes: withValue(game.attributes, 'storage-key'),
  }));
  const { passMark } = passMarkOf(setup);
  const tree = treeOf({ ...setup, ...first, more }, { report: 'scorm', pass: `${passMark}` });
  const scripts = scriptsFor(setup, true);
  const page = wholePage(setup, title, [
    `<div id="play">${toHtml(tree)}</div>`,
    ...scripts.map((path) => `<script src="${path}"></script>`),
  ]);
  const files = { 'index.html': strToU8(page), ...media } as Record<string, Uint8Array>;
  for (const path of scripts) files[path] = strToU8(await readSiteFile(path));
  const described = strToU8(manifest(title, passMark, Object.keys(files)));
  // Pictures and sounds are compressed already.
  const stored = Object.entries(media).map(([path, bytes]) => [path, [bytes, { level: 0 }]]);
  const zip = zipSync({ 'imsmanifest.xml': described, ...files, ...Object.fromEntries(stored) });
  return new Blob([zip as Uint8Array<ArrayBuffer>]);
}
