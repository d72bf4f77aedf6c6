/** A browser, the site and a folder of downloads, for the file that imports this. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { SCREENS, press, useBrowser, useSite } from './visit.js';

export const visit = useBrowser();
export const address = useSite();
export const folder = mkdtempSync(join(tmpdir(), 'playtags-'));
after(() => rmSync(folder, { recursive: true, force: true }));

export async function open(query = '', screen = SCREENS.desktop) {
  const page = await visit(address(`builder.html#${query}`), screen);
  await page.waitForSelector('.events b');
  return page;
}

export async function choosePhoto(page: Page, name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  await (await page.$('input[type=file]'))!.uploadFile(join(folder, name));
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
  await press(page, button);
  const name = await done;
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
  writeFileSync(join(folder, name), html);
  return openOffline(join(folder, name));
}
