/** `<playtags-contest>` in a browser, against a real server behind a proxy that can fail. */
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { afterEach } from 'node:test';
import { solveSliding } from '../../src/engine.js';
import { client } from '../server/contests/kit.js';
import { ADMIN_TOKEN, atCleanUp, cleanUp, startTestServer } from '../server/kit.js';
import { ROOT, htmlPage, serve } from '../support/node/index.js';
import { SCREENS, press, useBrowser, waitForPhase } from './visit.js';

export const visit = useBrowser();
afterEach(cleanUp);

export async function open(
  spring: object,
  game: string,
  attributes = '',
  screen = SCREENS.desktop,
) {
  const server = await startTestServer({ contests: { spring } }, { ADMIN_TOKEN });
  // A browser holds a spare connection open, which a clean stop would wait for.
  atCleanUp(() => server.app.server.closeAllConnections());
  const proxy = { fault: '', faults: 0, paths: /entries|rounds/ };
  const relay = createServer((request, response) => {
    const { method, headers, url } = request;
    const fault = method !== 'OPTIONS' && proxy.paths.test(url!) && proxy.fault;
    const cors = { 'access-control-allow-origin': '*' };
    if (fault) proxy.faults++;
    if (fault === '500')
      return response.writeHead(500, cors).end('{"error":"No.","code":"failed"}');
    if (fault === '429')
      return response.writeHead(429, cors).end('{"error":"Wait.","code":"rate"}');
    if (fault === 'down') return response.destroy();
    if (fault === '502') return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    // A server that hangs may have stored the entry all the same.
    const onward = forward(server.url + url, { method, headers }, (answer) =>
      fault ? answer.resume() : answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  atCleanUp(() => relay.close().closeAllConnections());
  // As people type it, with no scheme.
  const address = `127.0.0.1:${(relay.address() as any).port}`;
  const tag = /[\w-]+/.exec(game)![0];
  const pageWith = (attributes: string) =>
    htmlPage(`<main><h1>Spring</h1><script src="dist/playtags-contest.js"></script>
      <playtags-contest server="${address}" contest="spring" ${attributes}><${game} id="game" muted></${tag}></playtags-contest>
      <script src="dist/${tag}.js"></script></main>
      <script>entries = []; addEventListener('entered', ({ detail }) => entries.push(detail))</script>`);
  const files = { '/': pageWith(attributes) };
  const site = await serve({ root: ROOT, files });
  atCleanUp(() => site.close());
  const page = await visit(site.url, screen);
  const shown = `[game, game.parentElement].map(({ shadowRoot }) => shadowRoot?.textContent).join()`;
  const says = (words: string) =>
    page.waitForFunction(`${shown}.includes(${JSON.stringify(words)})`, { polling: 50 });
  /** Presses the main button. A round that has waited too long is replaced, so this waits for the game. */
  const start = async () => {
    await press(page, '#game >>> .primary');
    await waitForPhase(page, 'playing');
  };
  const slide = async (most = Infinity) => {
    const { tiles, cols } = await page.evaluate('game.state');
    for (const cell of solveSliding(tiles, cols).cells.slice(0, most))
      await page.evaluate(`game.act({ type: 'slide', cell: ${cell} })`);
  };
  /** Loads the page again, as the site would give it to someone else. */
  const reloadWith = async (attributes: string) => {
    site.files['/'] = pageWith(attributes);
    await page.reload();
  };
  const text = () => page.evaluate(shown) as Promise<string>;
  const tools = { page, proxy, says, text, start, slide, reloadWith };
  return { ...client(server.url), url: server.url, database: server.database, address, ...tools };
}
