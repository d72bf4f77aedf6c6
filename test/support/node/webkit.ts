/** Runs the browser tests in WebKitGTK, through its WebDriver server on a virtual display. */
import { type ChildProcess, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserLauncher } from '@web/test-runner';
import type { Step, Viewport } from '../steps.js';
import { requireBrowser } from '../../../scripts/browser.js';
import type { Remote } from './remote.js';
import { freePort } from '../../../scripts/static-server.js';

/** WebDriver's code points for the keys that have no character. */
const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F1: '\uE031',
  Meta: '\uE03D',
};

function inputSource(step: Step): object {
  const mouse = (action: object): object => ({ type: 'pointer', id: 'mouse', actions: [action] });
  switch (step.do) {
    case 'move':
      return mouse({ type: 'pointerMove', duration: 0, x: step.x, y: step.y });
    case 'down':
    case 'up':
      if (step.button !== 'left')
        throw new Error("WebKit's driver would never let go of it: check can.chord first.");
      return mouse({ type: step.do === 'up' ? 'pointerUp' : 'pointerDown', button: 0 });
    case 'wheel': {
      const { x, y, dx: deltaX, dy: deltaY } = step;
      // The driver subtracts a source's last turn from its next, so each turn has a source of its own.
      return {
        type: 'wheel',
        id: randomUUID(),
        actions: [{ type: 'scroll', x, y, deltaX, deltaY }],
      };
    }
    case 'keyDown':
    case 'keyUp':
      return {
        type: 'key',
        id: 'keys',
        actions: [{ type: step.do, value: KEYS[step.key] ?? step.key }],
      };
    default:
      throw new Error(`WebKit's driver cannot do ${step.do}: check can.touch first.`);
  }
}

export class WebKitLauncher implements BrowserLauncher, Remote {
  readonly name = 'webkit';
  readonly type = 'webdriver';
  readonly concurrency = 1;
  #driver?: ChildProcess;
  #address = '';
  #active?: string;
  /** The step that lets go of each button and key that is down. */
  readonly #releases = new Map<string, Step>();

  async initialize(): Promise<void> {
    const port = await freePort();
    const display = ['--auto-servernum', '--server-args=-screen 0 1920x1280x24'];
    this.#driver = spawn('xvfb-run', [...display, requireBrowser('webkit'), `--port=${port}`], {
      stdio: 'ignore',
      detached: true,
      // With no GPU, painting on the CPU is ten times faster than emulated OpenGL.
      env: {
        ...process.env,
        WEBKIT_DISABLE_DMABUF_RENDERER: '1',
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
        NO_AT_BRIDGE: '1',
      },
    });
    process.once('exit', () => this.#kill());
    this.#address = `http://127.0.0.1:${port}`;
    while (!(await fetch(`${this.#address}/status`).catch(() => false))) {
      if (this.#driver.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
      await delay(100);
    }
    const { sessionId } = await this.#call('POST', '/session', { capabilities: {} });
    this.#address += `/session/${sessionId}`;
  }

  async startSession(id: string, url: string): Promise<void> {
    this.#active = id;
    await this.#call('POST', '/url', { url });
  }

  isActive(id: string): boolean {
    return this.#active === id;
  }

  getBrowserUrl(): Promise<string> {
    return this.#call('GET', '/url');
  }

  async stopSession(): Promise<object> {
    await this.#call('POST', '/url', { url: 'about:blank' });
    this.#active = undefined;
    return {};
  }

  startDebugSession(): Promise<void> {
    throw new Error('WebKit has no debug session: it runs on a virtual display.');
  }

  async stop(): Promise<void> {
    await this.#call('DELETE', '').catch(() => {});
    this.#kill();
  }

  async input(steps: Step[]): Promise<void> {
    for (const step of steps) {
      // The driver's own release would also turn each wheel back.
      if (step.do === 'release') await this.input([...this.#releases.values()]);
      else await this.#call('POST', '/actions', { actions: [inputSource(step)] });
      if (step.do === 'down') this.#releases.set(step.button, { ...step, do: 'up' });
      else if (step.do === 'up') this.#releases.delete(step.button);
      else if (step.do === 'keyDown') this.#releases.set(step.key, { ...step, do: 'keyUp' });
      else if (step.do === 'keyUp') this.#releases.delete(step.key);
    }
  }

  async viewport({ width, height }: Viewport): Promise<void> {
    const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
    const [sides, bars] = await this.#call('POST', '/execute/sync', { script, args: [] });
    await this.#call('POST', '/window/rect', { width: width + sides, height: height + bars });
  }

  media(): Promise<void> {
    throw new Error("WebKit's driver cannot emulate media: check can.emulateMedia first.");
  }

  screenshot(): Promise<string> {
    return this.#call('GET', '/screenshot');
  }

  async #call(method: string, path: string, body?: object) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  /** Ends the process group: the display, the driver and the browser. */
  #kill(): void {
    if (this.#driver?.exitCode === null) process.kill(-this.#driver.pid!);
    this.#driver = undefined;
  }
}
