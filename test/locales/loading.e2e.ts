import { after, before, it } from 'node:test';
import { LANGUAGES } from '../../scripts/project.js';
import { shared } from '../../src/locales/registry.js';
import { see, useBrowser, waitForPhase } from '../site/visit.js';
import { ROOT, htmlPage, serve, type Server } from '../support/node/index.js';

const visit = useBrowser();
let server: Server;
before(async () => (server = await serve({ root: ROOT })));
after(() => server.close());

for (const order of ['before', 'after']) {
  it(`takes every built translation ${order} the main script`, async () => {
    const locales = LANGUAGES.map((language) => `dist/locales/${language}.js`);
    const scripts = [...(order === 'before' ? locales : []), 'dist/playtags.js'];
    const games = LANGUAGES.map((language) => `<snake-game lang="${language}"></snake-game>`);
    server.files['/'] = htmlPage(
      [...scripts.map((src) => `<script src="${src}"></script>`), ...games].join(''),
    );
    const page = await visit(server.url);
    await waitForPhase(page, 'ready');
    if (order === 'after') for (const url of locales) await page.addScriptTag({ url });
    for (const language of LANGUAGES) {
      await import(`../../src/locales/${language}.js`);
      await see(
        page,
        `[lang=${language}] >>> [part~=primary]::-p-text(${shared().locales[language].play})`,
      );
    }
  });
}
