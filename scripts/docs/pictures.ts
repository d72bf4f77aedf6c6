/** Takes the pictures in `docs/images`, from the built script and the project’s own art. */
import { join } from 'node:path';
import { launchBrowser, openPage } from '../browser.js';
import { ROOT } from '../root.js';
import { htmlPage, serve } from '../static-server.js';

/** Each game's attributes, and how far to play it: hints for a puzzle, points for an arcade game. */
const SCENES: Record<string, [attributes: string, progress: number]> = {
  'jigsaw-board': ['seed="lake" pieces="24"', 13],
  'tile-puzzle': ['seed="lake" size="5x4"', 9],
  'sliding-puzzle': [
    'seed="lake" src="demo/pictures/owl.svg" numbers scramble="14" theme="dark"',
    2,
  ],
  'snake-game': [
    'seed="lake" size="16x12" mode="obstacles portals steady" speed="2" autopilot',
    110,
  ],
  'angel-jumper': ['seed="lake" mode="powerups crumble" autopilot', 203],
};

interface Playable extends HTMLElement {
  state: { score: number; phase: string };
  act(action: unknown): boolean;
  hint?(): Promise<unknown>;
}

const tag = (name: string): string =>
  `<${name} ${SCENES[name][0]} autostart storage="none"></${name}>`;

const OVERVIEW = `<style>
  main { display: grid; grid: 440px 380px / repeat(12, 1fr); gap: 14px }
  main > * { grid-column: span 4 }
  jigsaw-board { grid-column: span 7 }
  tile-puzzle { grid-column: span 5 }
</style>`;

/** Runs in the page. An arcade game is stopped by holding back its frames, which shows no pause screen. */
async function pose(targets: Record<string, number>): Promise<void> {
  const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const games = Object.keys(targets).flatMap(
    (name) => document.querySelector<Playable>(name) ?? [],
  );
  for (const game of games.filter((game) => game.hint)) {
    for (let move = 0; move < targets[game.localName]; move++) game.act(await game.hint!());
  }
  await sleep(1500);
  for (const game of games.filter((game) => !game.hint)) {
    while (game.state.score < targets[game.localName] && game.state.phase === 'playing')
      await sleep(20);
  }
  await sleep(350);
  window.requestAnimationFrame = () => 0;
}

const server = await serve({ root: ROOT });
const browser = await launchBrowser('chromium');

async function take(name: string, body: string, width: number, height: number): Promise<void> {
  const style = `<style>:root { --playtags-font: Inter, system-ui; color-scheme: only light } body { margin: 0 } body > * { height: 100vh }</style>`;
  server.files['/'] = htmlPage(`<script src="dist/playtags.js"></script>${style}${body}`);
  const page = await openPage(browser, { width, height, pixelRatio: 1.5 });
  await page.goto(server.url);
  await page.evaluate(
    pose,
    Object.fromEntries(Object.entries(SCENES).map(([name, [, progress]]) => [name, progress])),
  );
  await page.screenshot({
    path: `${join(ROOT, 'docs/images', name)}.webp`,
    quality: 80,
    omitBackground: true,
  });
  await page.close();
}

try {
  for (const name of Object.keys(SCENES)) await take(name, tag(name), 640, 480);
  await take(
    'playtags',
    `${OVERVIEW}<main>${Object.keys(SCENES).map(tag).join('')}</main>`,
    1200,
    834,
  );
} finally {
  await browser.close();
  await server.close();
}
