/** One HTML file with the script and the files inside, which plays with no network. */
import { inlineScript } from '../files.js';
import { hasSeriesTag, localeOf, type Setup } from '../setup/setup.js';
import { treeOf, type Tree } from '../setup/tree.js';
import { readSiteFile } from '../site-files.js';
import { escapeHtml, scriptsFor, toHtml } from './markup.js';
import { wholePage } from './page.js';

/** For a mail's or a chat's preview, which runs no script. Model-translated, as the games' own strings are. */
const HOW_TO_OPEN: Record<string, string> = {
  en: 'There is a game in this file, and a preview cannot play it. Save the file, and open it in a web browser. If your phone offers none, open it on a computer.',
  ar: 'في هذا الملف لعبة لا تعمل في المعاينة. احفظ الملف ثم افتحه في متصفح. إن لم يعرض هاتفك متصفحًا فافتحه على حاسوب.',
  de: 'In dieser Datei steckt ein Spiel, das in der Vorschau nicht läuft. Speichere die Datei und öffne sie in einem Browser. Bietet dein Handy keinen an, öffne sie am Computer.',
  es: 'Este archivo contiene un juego que no funciona en la vista previa. Guarda el archivo y ábrelo en un navegador. Si tu teléfono no ofrece ninguno, ábrelo en un ordenador.',
  fr: 'Ce fichier contient un jeu, que l’aperçu ne peut pas lancer. Enregistrez le fichier et ouvrez-le dans un navigateur. Si votre téléphone n’en propose pas, ouvrez-le sur un ordinateur.',
  ja: 'このファイルにはゲームが入っていますが、プレビューでは遊べません。ファイルを保存して、ブラウザで開いてください。スマートフォンで開けない場合は、パソコンで開いてください。',
  pt: 'Este arquivo contém um jogo, que não funciona na prévia. Salve o arquivo e abra-o em um navegador. Se o seu celular não oferecer nenhum, abra-o em um computador.',
  zh: '这个文件里有一个游戏，预览中无法运行。请保存文件，再用浏览器打开。如果手机上无法用浏览器打开，请在电脑上打开。',
};

const UNWRAP_SCRIPT = `
for (const root of [document, document.querySelector('template')?.content])
  for (const message of root?.querySelectorAll('[data-text]') ?? []) message.textContent = message.dataset.text;
document.querySelector('#play').hidden = false;`;

/** A preview may strip the styles too, and would then show a message or a reward. So each waits in an attribute. */
function wrapped(tree: Tree | string): Tree | string {
  if (typeof tree === 'string') return tree;
  const { tag, attributes, children = [] } = tree;
  if (attributes?.slot !== 'solved' && tag !== 'p')
    return { ...tree, children: children.map(wrapped) };
  return { tag, attributes: { ...attributes, 'data-text': children[0] as string } };
}

/** A saved game then outlasts a new name for the file. With the author's key, a player's own photo would be kept too. */
function withKey(setup: Setup): Setup {
  if (hasSeriesTag(setup) || 'upload' in setup.attributes) return setup;
  return {
    ...setup,
    attributes: { 'storage-key': setup.extras['project-key']!, ...setup.attributes },
  };
}

export async function oneFile(setup: Setup, title: string, notes: string): Promise<string> {
  const scripts = await Promise.all(scriptsFor(setup).map(readSiteFile));
  const heading = `<h1>${escapeHtml(title)}</h1>`;
  const isTitleShown = hasSeriesTag(setup) || setup.attributes.headline === title;
  return wholePage(setup, title, [
    `<div id="unopened">${heading}<p>${HOW_TO_OPEN[localeOf(setup) ?? 'en'] ?? HOW_TO_OPEN.en}</p></div>`,
    inlineScript(`document.querySelector('#unopened').remove()`),
    setup.extras.title && !isTitleShown ? heading : '',
    `<div id="play" hidden data-project="${notes}">${toHtml(wrapped(treeOf(withKey(setup))))}</div>`,
    ...[UNWRAP_SCRIPT, ...scripts].map(inlineScript),
  ]);
}
