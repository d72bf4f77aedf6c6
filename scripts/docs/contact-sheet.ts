/**
 * Writes `contact-sheet/all.png`, to judge the look by: each game at its start, in play and at its
 * result, on three screens, light and dark. Each game's part is written beside it, at full size.
 * `--from` takes another built checkout, `--to` another folder, and further words choose games.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser, openPage } from '../browser.js';
import { ROOT } from '../root.js';
import { htmlPage, serve } from '../static-server.js';

const { values, positionals } = parseArgs({
  options: {
    from: { type: 'string', default: ROOT },
    to: { type: 'string', default: join(ROOT, 'contact-sheet') },
  },
  allowPositionals: true,
});
const TAGS = ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle', 'snake-game', 'angel-jumper'];
const SCREENS = [
  { width: 360, height: 700, touch: true },
  { width: 740, height: 360, touch: true },
  { width: 1280, height: 800 },
];

/** Runs in the page. The games are played by the engine's own solvers, as a player's moves. */
const PLAYER = `<script type="module">
  import { jumperPilot, snakePilot } from './dist/modules/engine.js';
  const game = document.body.querySelector(':not(script, style)');
  const frame = () => new Promise(requestAnimationFrame);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let moves;
  let isGivenUp = false;
  const play = async (share) => {
    for (const move of moves.splice(0, Math.ceil(moves.length * share))) game.act(move);
    await wait(1200);
  };
  const fly = async () => {
    const pilot = (game.localName === 'snake-game' ? snakePilot : jumperPilot)();
    for (let tick; game.state.phase === 'playing'; await frame()) {
      const action = game.state.tick !== tick && (isGivenUp ? { type: 'steer', to: 'left' } : pilot(game.state));
      tick = game.state.tick;
      if (action) game.act(action);
    }
  };
  const until = async (isDone) => {
    while (!isDone() && game.state.phase === 'playing') await frame();
  };
  window.steps = {
    async start() {
      while (game.state.phase !== 'ready') await frame();
      if (game.hint) {
        const dealt = game.save();
        const twin = Object.assign(document.createElement(game.localName), { screens: 'none', muted: true });
        moves = [];
        twin.restore(dealt);
        twin.addEventListener('move', ({ detail }) => moves.push(detail.action));
        twin.style.cssText = 'position: fixed; width: 200px; opacity: 0';
        await document.body.appendChild(twin).solve();
        twin.remove();
      }
      await wait(700);
    },
    play() {
      game.start();
      if (game.hint) return play(0.5);
      fly();
      return until(() => game.state.score >= (game.localName === 'snake-game' ? 40 : 110));
    },
    async result() {
      isGivenUp = true;
      await (game.hint ? play(1) : until(() => false));
      await wait(1800);
    },
    async colour(scheme) {
      document.documentElement.style.colorScheme = scheme;
      await wait(game.state.phase === 'playing' ? 250 : 900);
    },
  };
</script>`;

const server = await serve({ root: values.from });
const browser = await launchBrowser('chromium');

/** One game on one screen: a row of its three moments, light, and the same again, dark. */
async function shoot(tag: string, screen: (typeof SCREENS)[number]): Promise<string> {
  const style = '<style>:root { --playtags-font: Inter, system-ui }</style>';
  server.files['/'] = htmlPage(
    `${style}<script src="dist/playtags.js"></script><${tag} storage="none"></${tag}>${PLAYER}`,
  );
  const page = await openPage(browser, screen);
  await page.goto(server.url);
  const rows = { light: '', dark: '' };
  for (const step of ['start', 'play', 'result']) {
    await page.evaluate(`steps.${step}()`);
    for (const scheme of ['light', 'dark'] as const) {
      await page.evaluate(`steps.colour('${scheme}')`);
      const name = `/${tag}-${screen.width}-${scheme}-${step}.png`;
      server.files[name] = await page.screenshot();
      writeFileSync(join(values.to, name), server.files[name]);
      rows[scheme] += `<img src="${name}" style="zoom: ${screen.width > 1000 ? 0.6 : 1}">`;
    }
  }
  await page.close();
  return `<div>${rows.light}${rows.dark}</div>`;
}

async function writeSheet(name: string, body: string, pixelRatio: number): Promise<void> {
  const style = '<style>body { background: #777 } img { margin: 6px; vertical-align: top }</style>';
  server.files['/'] = htmlPage(style + body);
  const page = await openPage(browser, { width: 2360, height: 100, pixelRatio });
  await page.goto(server.url);
  writeFileSync(join(values.to, `${name}.png`), await page.screenshot({ fullPage: true }));
  await page.close();
}

try {
  mkdirSync(values.to, { recursive: true });
  let all = '';
  for (const tag of positionals.length ? positionals : TAGS) {
    let part = '';
    for (const screen of SCREENS) part += await shoot(tag, screen);
    await writeSheet(tag, part, 0.85);
    all += part;
  }
  await writeSheet('all', all, 0.6);
} finally {
  await browser.close();
  await server.close();
}
