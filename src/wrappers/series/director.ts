import { viewOf } from '../../platform/lifetime.js';
import { markOfReward } from '../../platform/reward-mark.js';
import { RewardStamp } from '../../platform/reward-stamp.js';
import type { TextController, Translate } from '../../platform/text.js';
import { syncDialog } from '../dialog.js';
import { DoorClock } from './door-clock.js';
import { followFocus, revealToday } from './focus.js';
import type { Plan } from './itinerary.js';
import { Journey } from './journey.js';
import type { Progress } from './progress.js';
import { Pupils, pupilKey } from './pupils.js';
import type { Panel, Scene } from './scene.js';
import { findApi } from './scorm.js';
import { Shelf } from './shelf.js';
import { stepPart } from './step-part.js';
import type { Step } from './step.js';
import { storageSettingsOf, storedKeyOf } from './storage-settings.js';
import { titleOf } from './titles.js';
import { placeText } from './view/bar.js';

type Series = Scene['series'] & Parameters<typeof storageSettingsOf>[0];

/** Joins a series' journey, its pupils, its clock and its screens. */
export class Director implements Scene {
  readonly journey: Journey;
  readonly pupils: Pupils;
  readonly clock: DoorClock;
  address = '';
  panel?: Panel;
  month?: string;
  isHandedIn = false;
  /** For a screen reader. */
  announcement = '';
  /** The game that a dialog has paused. */
  #paused?: Step;
  #calendar: Element | null = null;
  /** Set by a change of pupil, until there is a screen to focus. */
  #awaitsFocus = false;
  readonly #reward: RewardStamp;
  readonly #internals: ElementInternals;

  constructor(
    readonly series: Series,
    internals: ElementInternals,
    listener: { changed(): void; completed(): void },
  ) {
    this.#internals = internals;
    const journey = (this.journey = new Journey(series, {
      changed: (): void => {
        this.#reward.show(journey.isRewardEarned);
        listener.changed();
      },
      moved: (from, hadFocus) => this.#moved(from, hadFocus),
      completed: listener.completed,
      reward: () => markOfReward(this.#reward.template),
      partFor: (step) => stepPart(this, step),
    }));
    this.#reward = new RewardStamp(
      series,
      (inner) => !journey.steps.some(({ element }) => element.contains(inner)),
    );
    this.clock = new DoorClock(series, journey);
    this.pupils = new Pupils({
      lookUp: (key) => this.#lookUp(key),
      changed: (): void => {
        this.month = undefined;
        this.isHandedIn = false;
        this.#awaitsFocus = true;
        series.options.invalidate();
        series.options.settle();
      },
    });
  }

  get text(): TextController {
    return this.series.text;
  }

  get t(): Translate {
    return this.series.t;
  }

  get hasPrize(): boolean {
    const { required, handIn, report } = this.series;
    return required || handIn || report === 'scorm' || !!this.#reward.template;
  }

  get pupilName(): string {
    const { settings, course } = this.journey.memory ?? {};
    return settings?.name ?? (this.series.handIn ? course?.pupilName : '') ?? '';
  }

  configure(plan: Plan): void {
    const { series, journey, pupils } = this;
    const settings = storageSettingsOf(series, this.#internals, journey.memory?.settings);
    // A course gives the pupil's name, so it is not asked.
    if (series.handIn && !(settings.isScorm && findApi(viewOf(series)))) {
      pupils.follow(settings.key);
      settings.pupil = pupils.name && pupilKey(pupils.name);
      settings.name = pupils.name ?? undefined;
    }
    this.address = series.ownerDocument.URL;
    journey.now = this.clock.now;
    journey.configure(plan, settings);
    this.clock.check();
  }

  /** Holds progress that the browser has kept with a form, until its pupil says that it is theirs. */
  holdForPupil(progress: Progress): void {
    if (progress.name) this.journey.earlierPupils.set(pupilKey(progress.name), progress);
  }

  open(panel?: Panel): void {
    const { current } = this.journey;
    if (panel && current?.port?.play.playing) (this.#paused = current).game!.pause();
    if (!panel && this.#paused === current) current?.game!.resume();
    if (!panel) this.#paused = undefined;
    this.panel = panel;
    this.series.requestUpdate();
  }

  rendered(): void {
    const calendar = this.series.shadowRoot!.querySelector('.calendar');
    if (calendar && calendar !== this.#calendar && !this.journey.isChosen) revealToday(calendar);
    this.#calendar = calendar;
    if (this.#awaitsFocus && (this.journey.isLoaded || this.journey.lacksPlayer)) {
      this.#awaitsFocus = false;
      this.focusSoon();
    }
    syncDialog(this.series);
  }

  focusSoon(from: Step | null = null): void {
    followFocus(this.series, this.journey, from);
  }

  async #lookUp(pupil: string): Promise<Progress | undefined> {
    const { memory, earlierPupils } = this.journey;
    const key = storedKeyOf({ ...memory!.settings, pupil });
    // Storage that fails is reported once the pupil plays.
    const read = (): Promise<Progress | undefined> => new Shelf(key!).read().catch(() => undefined);
    return earlierPupils.get(pupil) ?? (key ? read() : undefined);
  }

  #moved(from: Step | null, hadFocus: boolean): void {
    const { current, steps, isChosen } = this.journey;
    this.panel = this.#paused = undefined;
    // The calendar comes back at the game that was left.
    if (current) this.month = isChosen ? current.opening?.day.slice(0, 7) : undefined;
    if (isChosen)
      this.announcement = current ? this.text.list([placeText(this), titleOf(this, current)]) : '';
    if (hadFocus) this.focusSoon(from);
    const detail = { index: current && steps.indexOf(current) };
    this.series.dispatchEvent(new CustomEvent('step', { detail }));
  }
}
