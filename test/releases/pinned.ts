import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import type { Browser } from 'puppeteer-core';
import { type Stage, openStage } from '../../scripts/pin/stage.js';
import { ROOT, launchBrowser } from '../support/node/index.js';

const FOLDER = join(ROOT, 'test/fixtures/releases');

/** What `npm run pin` wrote under this file name, for each release that has one. */
export function pinned<T>(file: string): [version: string, fixture: T][] {
  return readdirSync(FOLDER)
    .filter((version) => existsSync(join(FOLDER, version, file)))
    .map((version) => [version, JSON.parse(readFileSync(join(FOLDER, version, file), 'utf8'))]);
}

/** Today's build, for the tests of one file. Chromium made the fixtures, and pixels name some saves. */
export function useStage(): Stage {
  const stage = {} as Stage;
  let browser: Browser;
  before(async () =>
    Object.assign(stage, await openStage((browser = await launchBrowser('chromium')), ROOT)),
  );
  after(async () => {
    await stage.close?.();
    await browser?.close();
  });
  return stage;
}
