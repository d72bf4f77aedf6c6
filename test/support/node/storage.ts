import type { Browser, Page } from 'puppeteer-core';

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

/** Makes the sites at these addresses new to the browser, since games remember by themselves. */
export async function clearStorage(browser: Browser, addresses: Iterable<string>): Promise<void> {
  const page = await browser.newPage();
  const client = await page.createCDPSession();
  for (const address of addresses) {
    const origin = address.startsWith('file:')
      ? 'file://'
      : URL.canParse(address) && new URL(address).origin;
    if (origin && origin !== 'null')
      await client.send('Storage.clearDataForOrigin', {
        origin,
        storageTypes: 'indexeddb,local_storage',
      });
  }
  await page.close();
}
