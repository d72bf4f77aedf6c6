import { afterTest } from './wait.js';

/** Answers the file chooser with this text, until the test ends. */
export function offerFile(text: string): void {
  afterTest(() => Reflect.deleteProperty(HTMLInputElement.prototype, 'click'));
  HTMLInputElement.prototype.click = function () {
    // iOS may collect an input that is in no page, and then nothing fires.
    if (!this.isConnected) return;
    Object.defineProperty(this, 'files', { value: [new File([text], 'game.json')] });
    this.dispatchEvent(new Event('change'));
  };
}
