/** What a frame of an arcade game costs, as CPU time over all of Chromium's processes. */
import { join } from 'node:path';
import { createGame, jumperPilot, snakePilot } from '../../src/engine.js';
import { hashText } from '../../src/engine/random.js';
import type { GameRecord } from '../../src/engine/record.js';
import { readLink, splitHash, writeLink } from '../../src/features/challenge/link.js';
import {
  ROOT,
  bundleSource,
  htmlPage,
  launchBrowser,
  openPage,
  serve,
} from '../support/node/index.js';
import { full, heading, percentile, row } from './report.js';

const FRAMES = full ? 300 : 90;
const ROUNDS = full ? 5 : 2;
const SCREENS = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 360, height: 700, pixelRatio: 3 },
};
const SLOTS = {
  'snake-game': ['backdrop', 'head', 'food', 'bonus', 'poison', 'obstacle'],
  'angel-jumper': ['backdrop', 'hero', 'platform', 'spring', 'enemy', 'powerup'],
};
/** The pace is held, so that a long snake has no more ticks than a short one. */
const OPTIONS = { 'snake-game': { mode: 'steady' }, 'angel-jumper': { mode: 'adventure' } };
/** What a plain frame costs on the machine of docs/benchmarks.md. It must not rise. */
const LIMIT_MS = {
  'snake-game': { desktop: 7.9, phone: 11.4 },
  'angel-jumper': { desktop: 11, phone: 14 },
};

type Tag = keyof typeof SLOTS;

interface Case {
  tag: Tag;
  /** The snake's length, or the jumper's tick, at which the measure begins. */
  from: number;
  isSkinned?: boolean;
  /** A rival's ghost makes the same steers, and so is always in view. */
  hasGhost?: boolean;
  /** How many questions it has. One is asked throughout. */
  questions?: number;
}

/** A game as far as `from`, and the pilot's next steers by tick: a player's thinking costs no CPU. */
function played({ tag, from, questions: count = 0 }: Case): {
  record: GameRecord;
  steers: unknown[];
  whole: GameRecord;
} {
  // Every question has four choices, whatever the list's length.
  const list = Array.from({ length: count }, (_, at) => [
    `${at} + 100`,
    ...[0, 1, 2, 3].map((more) => at + 100 + more),
  ]);
  const questions = count ? list : null;
  const game = createGame(tag as 'snake-game', { seed: 'bench', ...OPTIONS[tag], questions });
  const pilot = (tag === 'snake-game' ? snakePilot() : jumperPilot()) as ReturnType<
    typeof snakePilot
  >;
  const step = (): unknown => {
    const action = pilot(game.state);
    if (action) game.act(action);
    game.tick();
    return action;
  };
  while ((game.state.snake?.length ?? game.state.tick) < from) step();
  const record = game.save();
  return { record, steers: Array.from({ length: 1500 }, step), whole: game.save() };
}

/** The hash of a link that carries this record as its ghost. */
function challengeOf({ game, rules, seed, options, inputs }: GameRecord): string {
  const link = writeLink('', game, {
    place: hashText('#game', 1),
    rules,
    seed,
    picks: options,
    terms: hashText(JSON.stringify([seed, options]), 1),
    setup: {},
    rivals: [{ name: 'Ann', score: 100, moves: 1, timeMs: 1, height: 1500 }],
    ghost: inputs,
  });
  if (!readLink(splitHash(link).rest).ghost) throw new Error('The ghost does not fit in a link.');
  return link;
}

const server = await serve({
  root: join(ROOT, 'demo'),
  files: { '/games.js': await bundleSource('src/index.ts') },
});
const browser = await launchBrowser('chromium');
const system = await browser.target().createCDPSession();
const games = new Map<string, ReturnType<typeof played>>();

async function cpuMs(): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

async function frameMs(screen: keyof typeof SCREENS, measured: Case): Promise<number> {
  const { tag, from, isSkinned, hasGhost } = measured;
  const art = SLOTS[tag].map((slot) => `<img slot="${slot}" src="pictures/bean-${slot}.svg">`);
  server.files['/'] = htmlPage(
    `<script src="games.js"></script><${tag} id="game" storage="none" muted>${isSkinned ? art.join('') : ''}</${tag}>`,
  );
  const name = `${tag} ${from} ${measured.questions}`;
  if (!games.has(name)) games.set(name, played(measured));
  const game = games.get(name)!;
  const page = await openPage(browser, SCREENS[screen]);
  await page.goto(`${server.url}/${hasGhost ? challengeOf(game.whole) : ''}`);
  await page.waitForFunction(
    `game.state.phase === 'ready' && game.state.rivals.length === ${+!!hasGhost}`,
  );
  await page.evaluate(`(async () => {
    const { record, steers } = ${JSON.stringify(game)};
    game.screens = 'none';
    game.restore(record);
    // The code for questions may be on its way.
    while (game.state.seed !== record.seed || game.state.phase !== 'paused')
      await new Promise(requestAnimationFrame);
    const first = game.state.tick;
    game.pilot = ({ tick }) => steers[tick - first];
    game.resume();
    window.run = async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    };
  })()`);
  await page.evaluate('run(60)');
  const tick = await page.evaluate('game.state.tick');
  const before = await cpuMs();
  await page.evaluate(`run(${FRAMES})`);
  const ms = ((await cpuMs()) - before) / FRAMES;
  if (await page.evaluate(`game.state.phase === 'over'`)) throw new Error(`${tag} ended.`);
  if (tick === (await page.evaluate('game.state.tick'))) throw new Error(`${tag} stood still.`);
  await page.close();
  return ms;
}

/** Each case's median. They take turns, so that a busy spell falls on all alike. */
async function compare(screen: keyof typeof SCREENS, cases: Case[]): Promise<number[]> {
  const samples = cases.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, one] of cases.entries()) samples[index].push(await frameMs(screen, one));
  }
  return samples.map((sample) => percentile(sample, 0.5));
}

function ratio(label: string, ms: number, baseMs: number, atMost: number): void {
  row(label, ms / baseMs, {
    unit: 'times',
    atMost,
    note: `${ms.toFixed(2)} ms against ${baseMs.toFixed(2)} ms`,
  });
}

try {
  for (const screen of ['desktop', 'phone'] as const) {
    heading(`Arcade frames, ${screen}: CPU over all processes`);
    for (const [tag, from] of [
      ['snake-game', 3],
      ['angel-jumper', 400],
    ] as const) {
      const one = { tag, from };
      const long = tag === 'snake-game' ? [{ tag, from: 600 }] : [];
      const [plain, skinned, haunted, few, many, longMs] = await compare(screen, [
        one,
        { ...one, isSkinned: true },
        { ...one, hasGhost: true },
        { ...one, questions: 2 },
        { ...one, questions: 200 },
        ...long,
      ]);
      row(`${tag}, a frame`, plain, { unit: 'ms', atMost: LIMIT_MS[tag][screen] });
      ratio(`${tag}, skinned against plain`, skinned, plain, 1);
      ratio(`${tag}, with a ghost against without`, haunted, plain, 1.2);
      // The twentieth is for noise.
      ratio(`${tag}, 200 questions against 2`, many, few, 1.05);
      if (longMs) ratio(`${tag}, 600 long against 3`, longMs, plain, 1.2);
    }
  }
} finally {
  await browser.close();
  await server.close();
}
