import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

export type Device = 'keys' | 'touch' | 'gamepad';

/** What the player last used on the element; until then, what the screen suggests. A mouse counts as `keys`. */
export class DeviceInUse {
  /** Gamepads are polled, so whoever hears one sets this. */
  value: Device = 'keys';
  /** Whether the screen is one to touch, or has been touched. */
  hasTouch = false;

  constructor(host: LitElement) {
    const use = (device: Device): void => {
      if (device !== this.value) host.requestUpdate();
      this.value = device;
      this.hasTouch ||= device === 'touch';
    };
    whileConnected(host, (listen, view) => {
      if (view.matchMedia('(pointer: coarse)').matches) use('touch');
      const onPress = ({ pointerType }: PointerEvent): void =>
        use(pointerType === 'mouse' ? 'keys' : 'touch');
      // Once the press is over, so that no button moves from under the finger.
      listen(host, 'pointerup', onPress, { capture: true });
      listen(host, 'keydown', () => use('keys'), { capture: true });
    });
  }
}
