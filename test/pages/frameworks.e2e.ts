/** Frameworks assign a property wherever the element has one of that name. */
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { build } from 'esbuild';
import { TAGS } from '../../scripts/project.js';
import { useBrowser } from '../site/visit.js';
import { ROOT, htmlPage, serve, type Server } from '../support/node/index.js';

const FRAMEWORKS = {
  React: `import { createElement as h } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    window.show = (tag, props) => flushSync(() => root.render(h(tag, props)));`,
  Preact: `import { h, render } from 'preact';
    window.show = (tag, props) => render(h(tag, props), document.querySelector('main'));`,
};

const visit = useBrowser();
let server: Server;
before(async () => void (server = await serve({ root: ROOT })));
after(() => server.close());

for (const [name, contents] of Object.entries(FRAMEWORKS)) {
  it(`${name} may give form="id", and any other property, to every game`, async () => {
    const stdin = { contents, resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, write: false });
    server.files['/app.js'] = outputFiles[0].text;
    server.files['/app.html'] = htmlPage(`<form id="quiz"></form><main></main>
      <script src="dist/playtags.js"></script><script src="app.js"></script>`);
    const page = await visit(`${server.url}/app.html`);
    for (const tag of TAGS) {
      const seen = await page.evaluate((tag) => {
        const { show } = window as any;
        show(tag, { form: 'quiz' });
        const game = document.querySelector<any>(tag);
        const forms = [game?.form?.id];
        const everything: Record<string, string> = {};
        // As far up as Lit's own class.
        for (
          let type = game.constructor;
          type.name !== 'HTMLElement';
          type = Object.getPrototypeOf(type)
        ) {
          if (Object.hasOwn(type, '_$litElement$')) break;
          const members = Object.entries(Object.getOwnPropertyDescriptors(type.prototype));
          for (const [name, { get }] of members) if (get) everything[name] = '1';
        }
        show(tag, everything);
        show(tag, {});
        return {
          forms: [...forms, game.form],
          names: Object.keys(everything),
          isThere: game.isConnected,
        };
      }, tag);
      assert.deepEqual([seen.forms, seen.isThere], [['quiz', null], true], tag);
      assert.ok(['state', 'validity', 'seed'].every((name) => seen.names.includes(name)));
    }
  });
}
