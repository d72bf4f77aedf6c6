/** Carries out a test page's requests for real input, through Puppeteer. */
import type { CDPSession, KeyInput, Page, TouchHandle } from 'puppeteer-core';
import type { Button, Media, Step, Viewport } from '../steps.js';

/** A browser tab as test commands see it. */
export interface Remote {
  input(steps: Step[]): Promise<void>;
  viewport(viewport: Viewport): Promise<void>;
  media(media: Media): Promise<void>;
  /** The viewport as a PNG in base 64. */
  screenshot(): Promise<string>;
}

export class PuppeteerRemote implements Remote {
  readonly #page: Page;
  readonly #keys = new Set<string>();
  readonly #buttons = new Set<Button>();
  readonly #fingers = new Map<number, TouchHandle>();
  #devtools?: Promise<CDPSession>;

  constructor(page: Page) {
    this.#page = page;
  }

  async input(steps: Step[]): Promise<void> {
    for (const step of steps) await this.#perform(step);
  }

  viewport({ width, height, pixelRatio = 1 }: Viewport): Promise<void> {
    return this.#page.setViewport({ width, height, deviceScaleFactor: pixelRatio });
  }

  async media({
    colorScheme = '',
    reducedMotion = '',
    forcedColors = '',
  }: Partial<Record<keyof Media, string>>): Promise<void> {
    await (
      await this.#session()
    ).send('Emulation.setEmulatedMedia', {
      features: [
        { name: 'prefers-color-scheme', value: colorScheme },
        { name: 'prefers-reduced-motion', value: reducedMotion },
        { name: 'forced-colors', value: forcedColors },
      ],
    });
  }

  screenshot(): Promise<string> {
    return this.#page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  }

  #session(): Promise<CDPSession> {
    return (this.#devtools ??= this.#page.createCDPSession());
  }

  async #perform(step: Step): Promise<unknown> {
    const { mouse, keyboard, touchscreen } = this.#page;
    switch (step.do) {
      case 'move':
        return mouse.move(step.x, step.y);
      case 'down':
        if (this.#buttons.has(step.button)) return;
        this.#buttons.add(step.button);
        return mouse.down({ button: step.button });
      case 'up':
        return this.#buttons.delete(step.button) && mouse.up({ button: step.button });
      case 'wheel':
        await mouse.move(step.x, step.y);
        return mouse.wheel({ deltaX: step.dx, deltaY: step.dy });
      case 'keyDown':
        this.#keys.add(step.key);
        return keyboard.down(step.key as KeyInput);
      case 'keyUp':
        this.#keys.delete(step.key);
        return keyboard.up(step.key as KeyInput);
      case 'touchStart':
        return this.#fingers.set(step.finger, await touchscreen.touchStart(step.x, step.y));
      case 'touchMove':
        return this.#fingers.get(step.finger)!.move(step.x, step.y);
      case 'touchEnd':
        await this.#fingers.get(step.finger)?.end();
        return this.#fingers.delete(step.finger);
      case 'touchCancel':
        return this.#cancelTouches();
      case 'release':
        for (const key of this.#keys) await this.#perform({ do: 'keyUp', key });
        for (const button of this.#buttons) await this.#perform({ do: 'up', button });
        for (const finger of this.#fingers.keys()) await this.#perform({ do: 'touchEnd', finger });
    }
  }

  /** Puppeteer has no call for this, and the browser tracks fingers for each DevTools session. */
  async #cancelTouches(): Promise<void> {
    const session = (this.#page as unknown as { _client(): CDPSession })._client();
    await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
    this.#fingers.clear();
  }
}
