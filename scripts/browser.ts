/** Finds the installed browsers and launches them with no traffic of their own. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions, type Page } from 'puppeteer-core';

export type BrowserName = 'chromium' | 'firefox' | 'webkit';

const programFiles = process.env.ProgramFiles ?? 'C:\\Program Files';

/** Where each browser is looked for, after its variable, and the Debian packages that hold it. */
export const BROWSERS = {
  chromium: {
    variable: 'CHROME_PATH',
    packages: ['chromium'],
    commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    places: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      join(programFiles, 'Google', 'Chrome', 'Application', 'chrome.exe'),
      join(`${programFiles} (x86)`, 'Microsoft', 'Edge', 'Application', 'msedge.exe'),
    ],
  },
  firefox: {
    variable: 'FIREFOX_PATH',
    packages: ['firefox-esr'],
    commands: ['firefox-esr', 'firefox'],
    places: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      join(programFiles, 'Mozilla Firefox', 'firefox.exe'),
    ],
  },
  webkit: {
    variable: 'WEBKIT_DRIVER_PATH',
    packages: ['webkit2gtk-driver', 'xvfb', 'xauth'],
    commands: ['WebKitWebDriver'],
    places: [],
  },
};

/** The browser that `BROWSER` names. Desktops use that variable too, so other values mean Chromium. */
export function chosenBrowser(): BrowserName {
  const name = process.env.BROWSER;
  return name === 'firefox' || name === 'webkit' ? name : 'chromium';
}

export function findCommand(command: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

export function findBrowser(name: BrowserName): string | undefined {
  const { variable, commands, places } = BROWSERS[name];
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}: no such file.`);
  return chosen || (commands.map(findCommand).find(Boolean) ?? places.find(existsSync));
}

export function requireBrowser(name: BrowserName): string {
  const path = findBrowser(name);
  if (path) return path;
  const { variable, packages } = BROWSERS[name];
  throw new Error(`No ${name} found: install it (apt install ${packages[0]}) or set ${variable}.`);
}

const CHROMIUM_FEATURES_OFF = [
  'OverscrollHistoryNavigation',
  // With the last test file's page kept in this cache, touches never reach the next.
  'BackForwardCache',
  // Each window would load its address bar's pop-ups, which cost more than most tests.
  'PreloadTopChromeWebUI',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
];

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-smooth-scrolling',
  `--disable-features=${CHROMIUM_FEATURES_OFF.join()}`,
  '--js-flags=--expose-gc',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

const FIREFOX_PREFS = {
  'app.update.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'general.smoothScroll': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

export function launchOptions(name: BrowserName = chosenBrowser()): LaunchOptions {
  const common = { headless: true, timeout: 180_000, protocolTimeout: 600_000 };
  return name === 'firefox'
    ? {
        ...common,
        browser: 'firefox',
        executablePath: requireBrowser('firefox'),
        extraPrefsFirefox: FIREFOX_PREFS,
      }
    : { ...common, executablePath: requireBrowser('chromium'), args: CHROMIUM_FLAGS };
}

/** Starts Chromium, or Firefox under `BROWSER=firefox`. The caller closes it. */
export function launchBrowser(name?: BrowserName): Promise<Browser> {
  return puppeteer.launch(launchOptions(name));
}

export interface PageOptions {
  width?: number;
  height?: number;
  pixelRatio?: number;
  touch?: boolean;
  dark?: boolean;
}

/** A blank tab, with its uncaught exceptions and console errors gathered in `errors`. */
export async function openPage(
  browser: Browser,
  { width = 1024, height = 768, pixelRatio = 1, touch = false, dark = false }: PageOptions = {},
): Promise<Page & { errors: string[] }> {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => errors.push(String((error as Error).stack ?? error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setViewport({ width, height, deviceScaleFactor: pixelRatio, hasTouch: touch });
  if (dark) await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  // tsx wraps named functions in a call to __name, including those that evaluate() sends over.
  const shim = 'globalThis.__name = (value) => value';
  await page.evaluateOnNewDocument(shim);
  await page.evaluate(shim);
  return Object.assign(page, { errors });
}
