/** Plays the page's `#game` as a person does, with the mouse and the keys. */
import type { KeyInput } from 'puppeteer-core';
import { stateOf } from './saves.js';
import type { Game, Stage } from './stage.js';

export class Player {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  async press(...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await this.#stage.page.keyboard.press(key);
  }

  async hold(key: KeyInput, condition: string): Promise<void> {
    await this.#stage.page.keyboard.down(key);
    await this.until(condition);
    await this.#stage.page.keyboard.up(key);
  }

  async choose(label: string): Promise<void> {
    await this.#rest();
    await this.#stage.page.locator(`::-p-aria([name="${label}"][role="button"])`).click();
    await this.#rest();
  }

  /** Since 2.0.0, the modes are behind one button. */
  async pickModes(labels: string[]): Promise<void> {
    await this.#rest();
    const opener = await this.#stage.page.$('#game >>> .summary');
    await opener?.click();
    for (const label of labels) await this.choose(label);
    if (opener) await this.choose('Close');
  }

  /** Moves the size slider by one step. */
  async slide(key: KeyInput): Promise<void> {
    await this.#stage.page.focus('#game >>> input[type=range]');
    await this.press(key);
  }

  /** Drags where the game's own hint says, so many times or to the end. */
  async move(count = Infinity): Promise<void> {
    const { page } = this.#stage;
    for (; count > 0 && (await stateOf(this.#stage)).phase === 'playing'; count--) {
      const { moves, tiles, cols } = await stateOf(this.#stage);
      const { type, a, b, cell, piece, x, y } = await page.$eval('#game', (game) =>
        (game as Game).hint(),
      );
      if (type === 'swap') await this.#drag({ cell: a }, { cell: b });
      else if (type === 'slide') await this.#drag({ cell }, { cell: tiles.indexOf(0) });
      else await this.#drag({ piece }, { cell: Math.floor(y) * cols + Math.floor(x) });
      await this.until(`game.state.moves > ${moves}`);
    }
  }

  async nameTray(name: string): Promise<void> {
    await this.#stage.page.type('#game >>> input', `${name}\n`);
  }

  /** Puts a jigsaw piece into the tray of that number. */
  async store(piece: number, tray: KeyInput): Promise<void> {
    await this.#stage.page.mouse.click(...(await this.#middle({ piece })));
    await this.press(tray);
    await this.until(`game.state.pieces[${piece}].tray`);
  }

  /** Starts an arcade game, and steers it to its end. It is too quick for keys, and `act()` counts as unassisted too. */
  async fly(pilot: string): Promise<void> {
    await this.#stage.page.evaluate(`import('/dist/modules/engine.js').then(async (engine) => {
      const pilot = engine.${pilot}();
      game.start();
      for (let tick; game.state.phase === 'playing'; await new Promise(requestAnimationFrame)) {
        const action = game.state.tick !== tick && pilot(game.state);
        tick = game.state.tick;
        if (action) game.act(action);
      }
    })`);
  }

  async until(condition: string): Promise<void> {
    await this.#stage.page.waitForFunction(condition, { polling: 10, timeout: 30_000 });
  }

  async #drag(from: object, to: object): Promise<void> {
    const { mouse } = this.#stage.page;
    const [start, end] = [await this.#middle(from), await this.#middle(to)];
    await mouse.move(...start);
    await mouse.down();
    await mouse.move(...end, { steps: 3 });
    await mouse.up();
  }

  async #middle(target: object): Promise<[number, number]> {
    await this.#rest();
    return this.#stage.page.$eval(
      '#game',
      (game, target): [number, number] => {
        const { x, y, width, height } = (game as Game).rectOf(target);
        return [x + width / 2, y + height / 2];
      },
      target,
    );
  }

  #rest(): Promise<void> {
    return this.#stage.page.$eval('#game', async (game) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const passing = game
        .shadowRoot!.getAnimations()
        .filter(({ effect }) => effect!.getComputedTiming().endTime !== Infinity);
      await Promise.allSettled(passing.map(({ finished }) => finished));
    });
  }
}
