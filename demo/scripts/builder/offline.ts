/** One HTML file with the script and the picture inside, which plays with no network. */
import { isRightToLeft, localeOf, type Setup } from '../setup.js';
import { escapeHtml, tagMarkup } from './markup.js';

type Words = [name: string, begin: string, copy: string, copied: string];

/** Model-translated, as the games' own strings are. */
const WORDS: Record<string, Words> = {
  en: ['Your name', 'Start', 'Copy my result', 'Copied'],
  ar: ['اسمك', 'ابدأ', 'نسخ نتيجتي', 'تم النسخ'],
  de: ['Dein Name', 'Los', 'Mein Ergebnis kopieren', 'Kopiert'],
  es: ['Tu nombre', 'Empezar', 'Copiar mi resultado', 'Copiado'],
  fr: ['Votre nom', 'Commencer', 'Copier mon résultat', 'Copié'],
  ja: ['名前', 'はじめる', '結果をコピー', 'コピーしました'],
  pt: ['Seu nome', 'Começar', 'Copiar meu resultado', 'Copiado'],
  zh: ['你的名字', '开始', '复制我的成绩', '已复制'],
};

const STYLE = `
  body { display: flex; flex-direction: column; gap: 12px; box-sizing: border-box; height: 100dvh; min-height: 420px;
    max-width: 1400px; margin: auto; padding: 12px; font: 1rem system-ui, sans-serif }
  [hidden] { display: none !important }
  h1 { margin: 0; font-size: 1.4rem; text-align: center; overflow-wrap: anywhere }
  #play { flex: 1; min-height: 0 }
  #play > * { height: 100% }
  #who { display: grid; gap: 12px; width: min(100%, 20rem); margin: 15vh auto }
  #result { display: flex; flex-wrap: wrap; gap: 8px }
  input, textarea, button { box-sizing: border-box; min-height: 44px; padding: 8px 16px; border: 1px solid #888;
    border-radius: 12px; font: inherit }
  textarea { flex: 9 1 16rem; resize: none }
  button { flex: auto; border-color: #0000; background: #2c5bd4; color: #fff; font-weight: 600; cursor: pointer }`;

/** Asks for the name, then shows the line that the game gives its form, ready to copy. */
const RESULT_SCRIPT = `
  const [who, play, result] = ['who', 'play', 'result'].map((id) => document.getElementById(id));
  const game = play.firstElementChild;
  const [text, copy] = result.children;
  const label = copy.textContent;
  who.addEventListener('submit', (event) => {
    event.preventDefault();
    // On a shared computer, each player has a save of their own.
    if (game.storageKey) game.storageKey += ' ' + who.elements.player.value.trim().toLowerCase();
    who.hidden = true;
    play.hidden = false;
    game.focus();
  });
  const refresh = () => {
    const { phase, replaying } = game.state;
    if (replaying || (phase !== 'solved' && phase !== 'over')) return;
    const line = new FormData(play).get(game.name);
    const next = [who.elements.player.value.trim() + ' – ' + document.title, line].join('\\n');
    if (text.value !== next) [text.value, copy.textContent] = [next, label];
    result.hidden = false;
  };
  for (const type of ['solved', 'gameover', 'statechange']) game.addEventListener(type, refresh);
  who.addEventListener('submit', refresh);
  copy.addEventListener('click', async () => {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
    } catch {
      if (!document.execCommand('copy')) return;
    }
    copy.textContent = copy.dataset.done;
  });`;

async function inlineScript(path: string): Promise<string> {
  const response = await fetch(path).catch(() => undefined);
  if (!response?.ok) throw new Error(`${path} could not be loaded. Check the connection.`);
  // Either of these would change where the HTML parser ends the script.
  return `<script>${(await response.text()).replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
}

function resultForm(setup: Setup): string {
  const [name, begin, copy, copied] = WORDS[localeOf(setup) ?? 'en'] ?? WORDS.en;
  const attributes = { ...setup.attributes, name: 'result' };
  return `<form id="who">
  <label for="player">${name}</label>
  <input id="player" required pattern=".*\\S.*" maxlength="80" autocomplete="name" autofocus>
  <button>${begin}</button>
</form>
<form id="play" autocomplete="off" hidden>${tagMarkup({ ...setup, attributes })}</form>
<div id="result" hidden>
  <textarea readonly rows="2" aria-label="${copy}"></textarea>
  <button data-done="${copied}" aria-live="polite">${copy}</button>
</div>
<script>{${RESULT_SCRIPT}
}</script>`;
}

export async function offlinePage(setup: Setup, title: string): Promise<string> {
  const locale = localeOf(setup);
  const paths = [`dist/${setup.game}.js`, ...(locale ? [`dist/locales/${locale}.js`] : [])];
  const scripts = await Promise.all(paths.map(inlineScript));
  const theme = setup.attributes.theme?.trim().toLowerCase() ?? '';
  const scheme = theme === 'dark' ? theme : /light|classic/.test(theme) ? 'light' : 'light dark';
  return `<!doctype html>
<html lang="${escapeHtml(setup.extras.lang ?? 'en')}" dir="${isRightToLeft(setup) ? 'rtl' : 'ltr'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${escapeHtml(title)}</title>
<style>${STYLE}
</style>
<body>
${setup.extras.title ? `<h1>${escapeHtml(title)}</h1>` : ''}
${'ask-name' in setup.extras ? resultForm(setup) : `<div id="play">${tagMarkup(setup)}</div>`}
${scripts.join('\n')}
</body>
</html>
`;
}

/** Returns the file's name. */
export function download(page: string, title: string): string {
  const stem = title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60);
  const href = URL.createObjectURL(new Blob([page], { type: 'text/html' }));
  const link = Object.assign(document.createElement('a'), {
    href,
    download: `${stem || 'game'}.html`,
  });
  link.click();
  // Safari reads the file some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return link.download;
}
