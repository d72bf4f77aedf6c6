/** A browser, the site and a folder of downloads, for the file that imports this. */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import type { Page } from 'puppeteer-core';
import { SCREENS, assertSound, press, see, useBrowser, useSite } from '../site/visit.js';

export const visit = useBrowser();
export const address = useSite();
export const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
after(() => rmSync(folder, { recursive: true, force: true }));

export async function open(query = '', screen = SCREENS.desktop) {
  const page = await visit(address(`builder.html#${query}`), screen);
  await page.waitForSelector('#builder h1');
  return page;
}

export function writeFile(name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function choose(page: Page, field: string, ...paths: string[]): Promise<void> {
  await (await page.waitForSelector(`input#${field}-input`))!.uploadFile(...paths);
}

export async function choosePhoto(page: Page, name: string, content: string | Uint8Array) {
  await choose(page, 'photo', writeFile(name, content));
}

export async function drop(page: Page, selector: string, ...files: string[]): Promise<void> {
  const { x, y } = await page.$eval(selector, (target) => {
    target.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { left, top } = target.getBoundingClientRect();
    return { x: left + 10, y: top + 10 };
  });
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x, y, data });
}

/** Types over what a field holds. */
export async function fill(page: Page, field: string, text: string): Promise<void> {
  await press(page, `#${field}-input`);
  await page.$eval(`#${field}-input`, (input: any) => input.select());
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
}

/** A date field takes keys in the order of the browser's language. */
export function setDay(page: Page, field: string, day: string): Promise<void> {
  return page.$eval(
    `#${field}-input`,
    (input: any, day) => {
      input.value = day;
      input.dispatchEvent(new Event('input'));
    },
    day,
  );
}

/** Through the real clipboard. */
export async function paste(page: Page, selector: string, text: string): Promise<void> {
  await press(page, selector);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('v', { commands: ['Paste'] });
}

export const valueOf = (page: Page, field: string): Promise<string> =>
  page.$eval(`#${field}-input`, (input: any) => input.value);

export const textsOf = (page: Page, selector: string): Promise<string[]> =>
  page.$$eval(selector, (all) => all.map((one: any) => one.innerText.replace(/\s+/g, ' ').trim()));

export const unfold = (page: Page) =>
  page.$$eval('details', (all) => all.forEach((one) => (one.open = true)));

/** Axe takes a button for too small where it has half scrolled under a bar, so the bars stand aside. */
export async function assertUsable(page: Page): Promise<void> {
  const style = await page.addStyleTag({ content: '.bar, .foot { position: static !important }' });
  await assertSound(page);
  await style.evaluate((style) => style.remove());
}

export const saved = (page: Page) => see(page, '#kept::-p-text(Saved)');

/** Unpacks a zip into the folder, and gives where. */
export function unpack(zip: string): string {
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip))))
    writeFile(`unpacked/${path}`, bytes);
  return join(folder, 'unpacked');
}

/** Empties the browser, and opens the builder's first screen. */
export async function changeComputer(page: Page): Promise<void> {
  await page.bringToFront();
  await page.goto('about:blank');
  const session = await page.createCDPSession();
  const { origin } = new URL(address(''));
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  await page.goto(address('builder.html'));
}

/** A JPEG of 600 × 400, with a comment where a camera would note its place. */
export async function jpeg(page: Page): Promise<Buffer> {
  const data = await page.evaluate(() => {
    const context = Object.assign(document.createElement('canvas'), {
      width: 600,
      height: 400,
    }).getContext('2d')!;
    for (let band = 0; band < 30; band++) {
      context.fillStyle = `hsl(${band * 12} 80% 50%)`;
      context.fillRect(band * 20, band * 9, 600, 400);
    }
    return context.canvas.toDataURL('image/jpeg');
  });
  const bytes = Buffer.from(data.split(',')[1], 'base64');
  return Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from('\xff\xfe\x00\x08secret', 'latin1'),
    bytes.subarray(2),
  ]);
}

export async function download(page: Page, button = '#download'): Promise<string> {
  await page.bringToFront();
  const session = await page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: folder,
    eventsEnabled: true,
  });
  const done = new Promise<string>((resolve) => {
    let name: string;
    session.on('Browser.downloadWillBegin', ({ suggestedFilename }) => (name = suggestedFilename));
    session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve(name));
  });
  // A mistake that has just been mended shows until it has been checked, and the button then moves up.
  await page.waitForSelector('#mistakes', { hidden: true });
  await press(page, button);
  const waiting = new AbortController();
  const stopped = page.waitForSelector('#mistakes, .status.problem', { signal: waiting.signal });
  const name = await Promise.race([
    done,
    stopped.then(async (reason) =>
      assert.fail(await reason!.evaluate(({ textContent }) => textContent)),
    ),
  ]).finally(() => waiting.abort());
  await session.detach();
  return join(folder, name);
}

export async function openOffline(path: string, screen = SCREENS.desktop) {
  const page = await visit('about:blank', screen);
  await page.setOfflineMode(true);
  await page.goto(pathToFileURL(path).href);
  return page;
}

/** What a page has put on the clipboard. */
export async function clipboard(page: Page): Promise<string> {
  await page.bringToFront();
  await page.browserContext().overridePermissions(new URL(page.url()).origin, ['clipboard-read']);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.browserContext().clearPermissionOverrides();
  return copied;
}

/** Saves some HTML where none of the site's files are, and opens it with no network. */
export function openPasted(html: string, name = 'pasted.html') {
  return openOffline(writeFile(name, html));
}
