/** The parts of the Web Test Runner configuration that are our own. */
import type { BrowserLauncher, TestRunnerPlugin, TestSession } from '@web/test-runner';
import { type ChromeLauncher, chromeLauncher } from '@web/test-runner-chrome';
import puppeteer, { type Page } from 'puppeteer-core';
import { chosenBrowser, launchOptions } from '../../../scripts/browser.js';
import { withImportsHeld } from '../../../scripts/build/optional-imports.js';
import { bundleSource } from './bundle.js';
import { PuppeteerRemote, type Remote } from './remote.js';
import { type Server, serve } from '../../../scripts/static-server.js';
import { WebKitLauncher } from './webkit.js';

export function launcher(): BrowserLauncher {
  const name = chosenBrowser();
  if (name === 'webkit') return new WebKitLauncher();
  // Nothing here watches requests, and to report each module's costs Firefox more than most tests.
  const options = { ...launchOptions(name), networkEnabled: name !== 'firefox' };
  return Object.assign(chromeLauncher({ puppeteer, launchOptions: options }), { name });
}

/** Answers `test/support/input.ts`: the command `remote:input` calls `Remote.input`, and so on. */
export function remoteCommands(): TestRunnerPlugin {
  const remotes = new WeakMap<Page, Remote>();
  function remoteOf({ browser, id }: TestSession): Remote {
    if (browser instanceof WebKitLauncher) return browser;
    const page = (browser as ChromeLauncher).getPage(id);
    if (!remotes.has(page)) remotes.set(page, new PuppeteerRemote(page));
    return remotes.get(page)!;
  }
  return {
    name: 'remote-commands',
    async executeCommand({ command, payload, session }) {
      if (!command.startsWith('remote:')) return undefined;
      const method = command.slice('remote:'.length) as keyof Remote;
      return (await remoteOf(session as TestSession)[method](payload as never)) ?? true;
    },
  };
}

/** Answers `test/support/host.ts`. */
export function secondOrigin(): TestRunnerPlugin {
  let server: Server;
  return {
    name: 'second-origin',
    serverStart: async () => void (server = await serve()),
    serverStop: () => server.close(),
    executeCommand({ command, payload }) {
      if (command !== 'host-file') return undefined;
      const { name, base64 } = payload as { name: string; base64: string };
      server.files[`/${name}`] = Buffer.from(base64, 'base64');
      return `${server.url}/${name}`;
    },
  };
}

/** Serves `/no-hotlinks.svg` only to a request that names no referrer, as picture hosts do. */
export function hotlinkGuard(): TestRunnerPlugin {
  const body = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 1"><circle r="1"/></svg>';
  return {
    name: 'hotlink-guard',
    serve: ({ path, headers }) =>
      path === '/no-hotlinks.svg' && !headers.referer
        ? { body, headers: { 'cache-control': 'no-store' } }
        : undefined,
  };
}

/** A test that imports the source gets its optional code as the package has it, with no wait for a fetch. */
export function heldImports(): TestRunnerPlugin {
  return {
    name: 'held-imports',
    transform: ({ path, body }) =>
      /^\/src\/.*\.[jt]s$/.test(path) ? withImportsHeld(`${body}`) : undefined,
  };
}

/** Serves the example game beside the built ones, as the classic script that it would be. */
export function exampleGame(): TestRunnerPlugin {
  let script: Promise<string> | undefined;
  return {
    name: 'example-game',
    serve: ({ path }) =>
      path === '/dist/lights-on.js'
        ? (script ??= bundleSource('examples/lights-on/index.ts'))
        : undefined,
  };
}
