/** A long replay in a page: how long it plays, and what dragging its scrub bar costs either way. */
import { createGame, jumperPilot, snakePilot } from '../../src/engine.js';
import { bundleSource, htmlPage, launchBrowser, openPage, serve } from '../support/node/index.js';
import { heading, row } from './report.js';

const LENGTH = 100_000;
const STOPS = 73;

function puzzle(tag, options, moveAt) {
  const game = createGame(tag, { seed: 'replay', ...options });
  for (let made = 0, tries = 0; made < LENGTH; tries++) made += +game.act(moveAt(tries));
  return game.save();
}

function piloted(tag, options, pilot) {
  const game = createGame(tag, { seed: 'replay', ...options });
  for (let tick = 0; tick < LENGTH; tick++) {
    game.act(pilot(game.state));
    game.tick();
  }
  return game.save();
}

const PUZZLES = [
  puzzle('tile-puzzle', { size: 32 }, (i) => ({
    type: 'swap',
    a: i % 1024,
    b: (i * 37 + 1) % 1021,
  })),
  puzzle('sliding-puzzle', { size: 8 }, (i) => ({ type: 'slide', cell: (i * 37) % 63 })),
  puzzle('jigsaw-board', { pieces: 1000 }, (i) => ({
    type: 'drop',
    piece: i % 900,
    x: -1 - ((i * 7) % 11),
    y: (i * 3) % 23,
  })),
];
const ARCADE_GAMES = [
  piloted('snake-game', { size: 50 }, snakePilot()),
  piloted('angel-jumper', {}, jumperPilot()),
];

const PLAY = `(async () => {
  const called = performance.now();
  const ended = game.replay(record);
  do await new Promise(requestAnimationFrame);
  while (!game.state.replaying);
  const began = performance.now();
  if (!(await ended)) throw new Error('The replay did not end.');
  return { checkMs: began - called, playMs: performance.now() - began };
})()`;

/** Drags the bar to its end and back, three times. Gives the least time that each way took. */
const SCRUB = `(async () => {
  void game.replay(record);
  let bar;
  while (!(bar = game.shadowRoot.querySelector('.replay input'))) await new Promise(requestAnimationFrame);
  game.pause();
  const drag = async (shareAt) => {
    let ms = 0;
    for (let stop = 1; stop <= ${STOPS}; stop++) {
      bar.value = Math.round(bar.max * shareAt(stop / ${STOPS}));
      const start = performance.now();
      bar.dispatchEvent(new Event('input'));
      ms += performance.now() - start;
      await new Promise(requestAnimationFrame);
    }
    return ms;
  };
  const least = { forward: Infinity, back: Infinity };
  for (let run = 0; run < 3; run++) {
    least.forward = Math.min(least.forward, await drag((share) => share));
    if (!game.state.moves) throw new Error('The bar did not move the game on.');
    least.back = Math.min(least.back, await drag((share) => 1 - share));
    if (game.state.moves) throw new Error('The bar did not move the game back.');
  }
  return least;
})()`;

const server = await serve();
const browser = await launchBrowser();
try {
  heading(`A replay of ${LENGTH} moves or ticks, in a page`);
  for (const record of [...PUZZLES, ...ARCADE_GAMES]) {
    const tag = record.game;
    server.files['/game.js'] = await bundleSource(`src/${tag}.ts`);
    server.files['/record.js'] = `window.record = ${JSON.stringify(JSON.stringify(record))}`;
    server.files['/'] = htmlPage(
      `<script src="game.js"></script><script src="record.js"></script><${tag} id="game"></${tag}>`,
    );
    const page = await openPage(browser, { width: 800, height: 700 });
    await page.goto(server.url);
    if (PUZZLES.includes(record)) {
      const { checkMs, playMs } = (await page.evaluate(PLAY)) as Record<string, number>;
      const note = `after ${Math.round(checkMs)} ms to check the record`;
      row(`${tag}: playing time`, playMs / 1000, { unit: 's', atMost: 21, note });
    }
    const { forward, back } = (await page.evaluate(SCRUB)) as Record<string, number>;
    const note = `${Math.round(back)} ms against ${Math.round(forward)} ms, in ${STOPS} stops`;
    row(`${tag}: scrubbing back, against forward`, back / forward, {
      unit: '×',
      atMost: 1.25,
      note,
    });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
