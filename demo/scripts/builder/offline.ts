/** One HTML file with the script and the files inside, which plays with no network. */
import { hashText } from '../../../src/engine/random.js';
import { inlineScript } from '../files.js';
import { isSeries, localeOf, type Setup } from '../setup.js';
import { readSiteFile } from '../site-files.js';
import { treeOf, type Tree } from '../tree.js';
import { escapeHtml, scriptsFor, toHtml } from './markup.js';
import { wholePage } from './page.js';

type Words = [name: string, begin: string, copy: string, copied: string, change: string];

/** Model-translated, as the games' own strings are. */
const WORDS: Record<string, Words> = {
  en: ['Your name', 'Start', 'Copy my result', 'Copied', 'Next player'],
  ar: ['اسمك', 'ابدأ', 'نسخ نتيجتي', 'تم النسخ', 'اللاعب التالي'],
  de: ['Dein Name', 'Los', 'Mein Ergebnis kopieren', 'Kopiert', 'Name wechseln'],
  es: ['Tu nombre', 'Empezar', 'Copiar mi resultado', 'Copiado', 'Cambiar de jugador'],
  fr: ['Votre nom', 'Commencer', 'Copier mon résultat', 'Copié', 'Changer de joueur'],
  ja: ['名前', 'はじめる', '結果をコピー', 'コピーしました', '次の人'],
  pt: ['Seu nome', 'Começar', 'Copiar meu resultado', 'Copiado', 'Trocar de jogador'],
  zh: ['你的名字', '开始', '复制我的成绩', '已复制', '下一位玩家'],
};

async function inlineScripts(paths: string[]): Promise<string[]> {
  return (await Promise.all(paths.map(readSiteFile))).map(inlineScript);
}

/** The parts that `pupil.ts` works. */
function resultForm(setup: Setup, tree: Tree): string {
  const [name, begin, copy, copied, change] = WORDS[localeOf(setup) ?? 'en'] ?? WORDS.en;
  // Files on one computer share their storage, so each has a name of its own there.
  const id = (hashText(JSON.stringify(setup), 1) >>> 0).toString(36);
  const button = { class: 'copy', type: 'button', 'aria-live': 'polite' };
  const buttons = (isSeries(setup) ? ['complete'] : ['solved', 'gameover']).map((slot) => ({
    tag: 'button',
    attributes: { ...button, slot },
    text: copy,
  }));
  const key = tree.attributes!['storage-key'] || id;
  const game = toHtml({
    ...tree,
    attributes: { ...tree.attributes, name: 'result', 'storage-key': key },
    children: [...tree.children!, ...buttons],
  });
  return `<form id="who" autocomplete="off">
  <label for="player">${name}</label>
  <input id="player" required pattern=".*\\S.*" maxlength="80" autofocus>
  <button>${begin}</button>
</form>
<div id="pupil" hidden><b></b><button>${change}</button></div>
<template id="game" data-id="${id}">${game}</template>
<form id="play" autocomplete="off" hidden></form>
<div id="result" data-copy="${copy}" data-copied="${copied}" hidden>
  <textarea readonly rows="2" aria-label="${copy}"></textarea>
  ${toHtml({ tag: 'button', attributes: button, text: copy })}
</div>`;
}

export async function offlinePage(setup: Setup, title: string): Promise<string> {
  const asksName = 'ask-name' in setup.extras;
  const tree = treeOf(setup);
  return wholePage(setup, title, [
    // A series shows its title itself.
    setup.extras.title && !isSeries(setup) ? `<h1>${escapeHtml(title)}</h1>` : '',
    asksName ? resultForm(setup, tree) : `<div id="play">${toHtml(tree)}</div>`,
    ...(await inlineScripts([...scriptsFor(setup), ...(asksName ? ['scripts/pupil.js'] : [])])),
  ]);
}
