/** A SCORM 1.2 package: a zip that Moodle and its like take as one activity. */
import { hashText } from '../../src/engine/random.js';
import { passMarkOf } from '../setup/pass-mark.js';
import { gamesOf, type Setup } from '../setup/setup.js';
import { treeOf } from '../setup/tree.js';
import { readSiteFile } from '../site-files.js';
import { escapeHtml, scriptsFor, toHtml } from './markup.js';
import { wholePage } from './page.js';
import type { Files } from './zip.js';

/** The standard's limit. */
const MAX_TITLE = 200;

function manifest(setup: Setup, title: string, paths: string[]): string {
  // XML has no way to write a control character.
  const name = escapeHtml([...title.replace(/\p{Cc}/gu, ' ')].slice(0, MAX_TITLE).join(''));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="playtags-${hashText(setup.extras['project-key']!, 1) >>> 0}" version="1"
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
        <adlcp:masteryscore>${passMarkOf(setup).passMark}</adlcp:masteryscore>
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
export async function courseFiles(
  setup: Setup,
  title: string,
  notes: string,
  media: Files,
): Promise<Files> {
  // A game's own key would be shared by every pupil at this computer.
  const [first, ...more] = gamesOf(setup).map(
    ({ attributes: { 'storage-key': _key, ...attributes }, ...game }) => ({ ...game, attributes }),
  );
  const pass = `${passMarkOf(setup).passMark}`;
  const tree = treeOf({ ...setup, ...first, more }, { report: 'scorm', pass });
  const scripts = scriptsFor(setup, true);
  const page = wholePage(setup, title, [
    `<div id="play" data-project="${notes}">${toHtml(tree)}</div>`,
    ...scripts.map((path) => `<script src="${path}"></script>`),
  ]);
  const files: Files = { 'index.html': page, ...media };
  for (const path of scripts) files[path] = await readSiteFile(path);
  return { 'imsmanifest.xml': manifest(setup, title, Object.keys(files)), ...files };
}
