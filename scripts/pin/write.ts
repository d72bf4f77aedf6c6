/** `npm run pin -- <checkout>` writes the fixtures of the release that is built there. */
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { launchBrowser } from '../browser.js';
import { ROOT } from '../root.js';
import { liveNames } from './live-names.js';
import { manifestNames, packageNames, stringKeys } from './names.js';
import { Player } from './player.js';
import {
  type PinnedSave,
  accessEntries,
  accessLocalStorage,
  embed,
  lookOver,
  stateOf,
  waitForResults,
} from './saves.js';
import { SCENES, type Scene } from './scenes.js';
import { playSeries } from './series.js';
import { type Stage, openStage } from './stage.js';

async function playScene(
  stage: Stage,
  { play, days = ['2026-03-01'], ...page }: Scene,
): Promise<PinnedSave> {
  await stage.visit();
  await accessEntries(stage, []);
  await accessLocalStorage(stage, {});
  for (const day of days) {
    await stage.visit(day);
    await embed(stage, page);
    await play(new Player(stage));
    await stage.page.evaluate('game.pause()');
    // This waits its turn behind the game's own writes.
    await accessEntries(stage);
  }
  const [day, entries, left] = [days.at(-1)!, await accessEntries(stage), await stateOf(stage)];
  const local = await accessLocalStorage(stage);
  await stage.visit(day);
  await embed(stage, page);
  await waitForResults(stage, left);
  const opened = await lookOver(stage);
  assert.deepEqual(
    opened.state,
    left,
    'The release itself does not open this game as it was left.',
  );
  return { ...page, day, entries, local, opened };
}

const root = resolve(process.argv[2] ?? ROOT);
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const folder = join(ROOT, 'test/fixtures/releases', version);
if (existsSync(folder)) throw new Error(`${version} is pinned already, in ${folder}.`);

const browser = await launchBrowser('chromium');
const stage = await openStage(browser, root);
try {
  const saves: string[] = [];
  for (const [title, scene] of Object.entries(SCENES)) {
    console.log(`Playing ${title}`);
    saves.push(`${JSON.stringify(title)}: ${JSON.stringify(await playScene(stage, scene))}`);
  }
  const series = await playSeries(stage);
  const names = {
    ...(await packageNames(root)),
    ...stringKeys(root),
    ...manifestNames(root),
    ...(await liveNames(root, stage)),
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'names.json'), `${JSON.stringify(names, null, 2)}\n`);
  writeFileSync(join(folder, 'saves.json'), `{\n${saves.join(',\n')}\n}\n`);
  writeFileSync(join(folder, 'series.json'), `${JSON.stringify(series)}\n`);
} finally {
  await stage.close();
  await browser.close();
}
