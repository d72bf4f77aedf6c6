/** The parts of the Web Test Runner configuration that are our own. */
import type { BrowserLauncher, TestRunnerPlugin } from '@web/test-runner';
import { type ChromeLauncher, chromeLauncher } from '@web/test-runner-chrome';
import puppeteer, { type Page } from 'puppeteer-core';
import { chosenBrowser, launchOptions } from './browser.js';
import { PuppeteerRemote, type Remote } from './remote.js';

export function launcher(): BrowserLauncher {
  const name = chosenBrowser();
  return Object.assign(chromeLauncher({ puppeteer, launchOptions: launchOptions(name) }), { name });
}

/** Answers `test/support/input.ts`: the command `remote:input` calls `Remote.input`, and so on. */
export function remoteCommands(): TestRunnerPlugin {
  const remotes = new WeakMap<Page, Remote>();
  return {
    name: 'remote-commands',
    async executeCommand({ command, payload, session }) {
      if (!command.startsWith('remote:')) return undefined;
      const page = (session.browser as ChromeLauncher).getPage(session.id);
      if (!remotes.has(page)) remotes.set(page, new PuppeteerRemote(page));
      const method = command.slice('remote:'.length) as keyof Remote;
      return (await remotes.get(page)![method](payload as never)) ?? true;
    },
  };
}
