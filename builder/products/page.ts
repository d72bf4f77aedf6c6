/** The HTML page around a game that the builder hands out. */
import { isRightToLeft, type Setup } from '../setup/setup.js';
import { escapeHtml } from './markup.js';

const STYLE = `
  body { display: flex; flex-direction: column; gap: 12px; box-sizing: border-box; height: 100dvh; min-height: 320px;
    max-width: 1400px; margin: auto; padding: 12px; font: 1rem system-ui, sans-serif }
  h1 { margin: 0; font-size: 1.4rem; text-align: center; overflow-wrap: anywhere }
  #play { flex: 1; min-height: 0 }
  #play > * { height: 100% }
  #unopened { max-width: 28em; margin: auto; font-size: 1.2rem; line-height: 1.5; text-align: center }
  body:has(main) { height: auto; max-width: 60rem }`;

export function wholePage(setup: Setup, title: string, body: string[]): string {
  const theme = setup.attributes.theme?.trim().toLowerCase() ?? '';
  const scheme = theme === 'dark' ? theme : /light|classic/.test(theme) ? 'light' : 'light dark';
  return `<!doctype html>
<html lang="${escapeHtml(setup.extras.lang ?? 'en')}" dir="${isRightToLeft(setup) ? 'rtl' : 'ltr'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${escapeHtml(title)}</title>
<style>${STYLE}${setup.css ?? ''}
</style>
<body>
${body.filter(Boolean).join('\n')}
</body>
</html>
`;
}
