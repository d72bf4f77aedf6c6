import { viewOf, type ArcadeStage, type Timer } from '../../../kit/view.js';

type Stage = Pick<ArcadeStage<never>, 'life' | 'surface' | 'refresh' | 'notify' | 't'>;

const RADIANS = Math.PI / 180;
/** Full power takes five times this tilt. */
const DEGREES_PER_POWER = 3;
const SILENCE_MS = 2000;

/** Reads how far the screen leans to its right. The sensor runs only while this is on. */
export class Tilt {
  isOn = false;
  /** In steering power: negative is left. */
  power = 0;
  readonly #stage: Stage;
  readonly #silence: Timer;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#silence = stage.life.timer();
    stage.life.whileConnected((_, view) => {
      if (this.isOn) view.addEventListener('deviceorientation', this.#read);
      return () => view.removeEventListener('deviceorientation', this.#read);
    });
  }

  /** Whether this looks like a device that is held in the hand. */
  get isLikely(): boolean {
    const view = viewOf(this.#stage.surface.element);
    return 'DeviceOrientationEvent' in view && view.matchMedia('(pointer: coarse)').matches;
  }

  /** It turns off again, and tells the player, if the sensor is missing or forbidden. */
  async turn(isOn: boolean): Promise<void> {
    const view = viewOf(this.#stage.surface.element);
    this.isOn = isOn;
    this.power = 0;
    this.#silence.clear();
    void this.#stage.refresh();
    if (!isOn) return view.removeEventListener('deviceorientation', this.#read);
    // iOS asks the player first. A refusal shows as silence.
    const sensor = view.DeviceOrientationEvent as { requestPermission?(): Promise<string> };
    await sensor?.requestPermission?.().catch(() => {});
    if (!this.isOn || !this.#stage.surface.element.isConnected) return;
    view.addEventListener('deviceorientation', this.#read);
    this.#silence.set(SILENCE_MS, () => {
      void this.turn(false);
      this.#stage.notify(this.#stage.t('jumper.noTilt'));
    });
  }

  readonly #read = ({ beta, gamma }: DeviceOrientationEvent): void => {
    if (beta === null || gamma === null) return;
    this.#silence.clear();
    const { orientation, screen } = viewOf(this.#stage.surface.element);
    // The sensor counts from upright, as the older `orientation` does. The screen's own angle counts
    // from sideways on an iPad, and the wrong way round on iOS 16.4.
    const turned = (orientation ?? screen.orientation?.angle ?? 0) * RADIANS;
    // Gravity's pull along the screen: unlike `gamma` alone, it is steady with the phone upright.
    const pull =
      Math.cos(beta * RADIANS) * Math.sin(gamma * RADIANS) * Math.cos(turned) +
      Math.sin(beta * RADIANS) * Math.sin(turned);
    this.power = pull / RADIANS / DEGREES_PER_POWER;
  };
}
