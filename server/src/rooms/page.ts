import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { allowInline } from '../content-policy.js';
import { DIST } from '../http.js';
import { TOKEN } from '../tokens.js';

const STYLE =
  'body{margin:0;font-family:system-ui,sans-serif}' +
  'playtags-room{box-sizing:border-box;height:100dvh;padding:8px}jigsaw-board{height:100%}';
// Its addresses are relative, since a proxy may serve it from a folder.
const SCRIPT = `const room = document.querySelector('playtags-room');
room.server = new URL('..', location).href;
room.join(location.pathname.split('/').pop()).catch(() => {});`;

/** A messenger leaves what stood beside a link on it, such as a full stop or a bracket. */
const ID_IN_LINK = /^[^\w-]*([\w-]{22})(?![a-z\d])/i;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' ${allowInline(SCRIPT)}`,
  `style-src ${allowInline(STYLE)}`,
  'img-src * blob: data:',
  "connect-src 'self' ws: wss:",
].join('; ');

/** The first of the browser's languages that there are strings for. */
function languageOf(accepted = ''): string {
  const codes = accepted.toLowerCase().match(/(?<=^|,\s*)[a-z]{2}\b/g) ?? [];
  const isKnown = (code: string): boolean =>
    code === 'en' || existsSync(join(DIST ?? '', `locales/${code}.js`));
  return codes.find(isKnown) ?? 'en';
}

function pageIn(lang: string): string {
  const scripts = ['jigsaw-board', 'playtags-room', ...(lang === 'en' ? [] : [`locales/${lang}`])];
  return `<!doctype html>
<html lang="${lang}" dir="${lang === 'ar' ? 'rtl' : 'ltr'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>Playtags</title>
<style>${STYLE}</style>
<main><playtags-room><jigsaw-board upload></jigsaw-board></playtags-room></main>
${scripts.map((name) => `<script src="../dist/${name}.js"></script>`).join('\n')}
<script>${SCRIPT}</script>
</html>`;
}

/** Where an invitation leads when the host's own page cannot take it. It is the same for every room. */
export function servePage(app: FastifyInstance): void {
  app.get<{ Params: { '*': string } }>('/rooms/*', async ({ params, headers, url }, reply) => {
    const [given] = params['*'].split('/');
    const id = ID_IN_LINK.exec(given)?.[1] ?? given;
    const asked = url.slice('/rooms/'.length);
    const folders = asked.split('?')[0].split('/').length - 1;
    // A browser keeps the hash, which may hold the host's token.
    if (folders || (TOKEN.test(id) && asked !== id))
      return reply.redirect(`./${'../'.repeat(folders)}${encodeURIComponent(id)}`);
    // For an id that is none, the page says so in the player's language.
    return reply
      .code(TOKEN.test(id) ? 200 : 404)
      .type('text/html; charset=utf-8')
      .header('content-security-policy', POLICY)
      .header('referrer-policy', 'no-referrer')
      .header('vary', 'accept-language')
      .send(pageIn(languageOf(headers['accept-language'])));
  });
}
