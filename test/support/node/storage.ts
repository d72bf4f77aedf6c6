import type { Page } from 'puppeteer-core';

/** Waits for the writes that a page has begun, which a reload would race with. */
export async function storageAtRest(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const request = indexedDB.open('playtags');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const last = request.result.transaction('entries', 'readwrite');
    last.objectStore('entries').count();
    await new Promise((resolve) => (last.oncomplete = resolve));
    request.result.close();
  });
}
