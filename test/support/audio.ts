import { shared } from '../../src/locales/registry.js';
import { redefine, spy } from '../conformance/kit/stub.js';
import { afterTest } from './wait.js';

/**
 * Counts voices on an audio clock that needs no speaker, until the test ends. With `needsGesture`
 * it starts only within a tap or a key press, as in Safari.
 */
export function fakeAudio({ needsGesture = false } = {}) {
  const audio = { state: 'none', voices: 0 };
  const waiting: (() => void)[] = [];
  class FakeContext extends OfflineAudioContext {
    constructor() {
      super(2, 128, 44_100);
      audio.state = 'suspended';
    }
    override get state() {
      return audio.state as AudioContextState;
    }
    override async suspend() {}
    override resume() {
      const resumed = new Promise<void>((resolve) => waiting.push(resolve));
      if (!needsGesture || /click|keydown/.test(window.event?.type ?? '')) {
        audio.state = 'running';
        for (const resolve of waiting.splice(0)) resolve();
      }
      return resumed;
    }
  }
  redefine(window, 'AudioContext', { value: FakeContext });
  spy(AudioScheduledSourceNode.prototype, 'start', () => audio.voices++);
  delete shared().audio;
  afterTest(() => delete shared().audio);
  return audio;
}
