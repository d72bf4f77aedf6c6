import { html, type TemplateResult } from 'lit';
import { keywordField, switchField, textField } from '../../engine/fields.js';
import { isHandedIn, pageKeyOf } from '../../platform/automatic-key.js';
import { LeaveGuard, isRealProgress } from '../../platform/leave-guard.js';
import { markOfReward } from '../../platform/reward-mark.js';
import { RewardStamp } from '../../platform/reward-stamp.js';
import { WrapperElement } from '../wrapper-element.js';
import { followFocus } from './focus.js';
import { updateForm } from './form.js';
import { Journey } from './journey.js';
import { passField } from './pass-field.js';
import { merge, type Progress } from './progress.js';
import type { Step } from './step.js';
import { seriesStrings } from './strings.js';
import { seriesStyles } from './styles.js';
import type { SeriesEventMap, SeriesState } from './types.js';
import { placeText, renderBar, renderOverview } from './view.js';

/**
 * Several games, one after another or as a gallery, with one grade and one reward.
 *
 * @tag playtags-series
 * @fires {CustomEvent<{ index }>} step - Another game shows, or with `null` the gallery or the final screen.
 * @fires {CustomEvent<CompleteDetail>} complete - Once, when the last game is done: `{ grade, stars, timeMs, results }`. It bubbles and is composed.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute was refused, or storage or the course failed.
 * @slot reward - A `<template>` that is stamped into the page once the series is passed: see `pass`.
 * @slot complete - Added to the final screen.
 * @csspart bar - The bar over the game in play.
 * @csspart gallery - The gallery.
 * @csspart final - The final screen.
 * @csspart title - Their heading.
 * @csspart card - A game's card.
 * @csspart readout - One figure of the final screen.
 */
export class PlaytagsSeries extends WrapperElement<SeriesEventMap> {
  /** @internal */
  static formAssociated = true;

  static {
    this.defineOptions({
      order: keywordField(['fixed', 'any']),
      headline: textField,
      pass: passField,
      storage: keywordField(['auto', 'none']),
      storageKey: textField,
      name: textField,
      required: switchField('required'),
      report: keywordField(['none', 'scorm']),
    });
  }

  /** `fixed` plays the games one after another. `any` is a gallery to pick from. */
  declare order: 'fixed' | 'any';
  /** The name of the whole series. */
  declare headline: string | null;
  /** The grade that the reward and `required` need, once every game is done. Without it, 100. Where it is set, it also decides `passed` in a course that has no mastery score. */
  declare pass: number | null;
  /** `auto` remembers the results and the game in progress. `none` touches no storage, and nor do its games. */
  declare storage: 'auto' | 'none';
  /** Remembers under this name, in place of the page's address. The games need none of their own. */
  declare storageKey: string | null;
  /** In a form, the name of the result line; the records go under `<name>-record`. */
  declare name: string | null;
  /** In a form, makes the series invalid until it is passed. */
  declare required: boolean;
  /** `scorm` resumes from, and reports to, the SCORM 1.2 API of the page or its parents. */
  declare report: 'none' | 'scorm';

  /** @internal */
  override readonly wakesGames = true;

  readonly #internals = this.attachInternals();
  readonly #journey: Journey = new Journey(this, {
    changed: () => this.#changed(),
    moved: (from, hadFocus) => this.#moved(from, hadFocus),
    completed: () => this.#completed(),
    hasPrize: () => this.required || this.report === 'scorm' || !!this.#reward.template,
    reward: () => markOfReward(this.#reward.template),
  });
  readonly #reward: RewardStamp = new RewardStamp(
    this,
    (inner) => !this.#journey.steps.some(({ element }) => element.contains(inner)),
  );
  readonly #guard = new LeaveGuard(this);
  #state?: SeriesState;
  #announcement = '';

  /** @internal */
  constructor() {
    super(seriesStrings, [seriesStyles]);
  }

  /** `{ index, count, done, grade, results }`: a plain snapshot. */
  get state(): SeriesState {
    const journey = this.#settled;
    const { count, done, grade } = journey.totals;
    const index = journey.current && journey.steps.indexOf(journey.current);
    return (this.#state ??= {
      index,
      count,
      done,
      grade,
      results: journey.steps.map((step) => {
        const result = journey.entryOf(step)?.result;
        return result ? { ...structuredClone(result), game: step.element.localName } : null;
      }),
    });
  }

  /** As on a native control. */
  checkValidity(): boolean {
    this.options.settle();
    return this.#internals.checkValidity();
  }

  /** As on a native control. */
  reportValidity(): boolean {
    this.options.settle();
    return this.#internals.reportValidity();
  }

  /** Goes to the next game that is not done, or to the end. Returns false in a `fixed` order until the game in play is done or lost. */
  next(): boolean {
    return this.#settled.next();
  }

  /** Shows a game, or with `null` the gallery or the final screen. Returns false for what is not yet reached. */
  go(index: number | null): boolean {
    const journey = this.#settled;
    const step = index === null ? null : journey.steps[+index];
    const isOpen = step
      ? journey.isReached(step)
      : step === null && (!journey.isFixed || journey.totals.isAllDone);
    if (isOpen) journey.visit(step);
    return isOpen;
  }

  /** Forgets every result and game in progress, and begins again. */
  reset(): void {
    this.#settled.reset();
  }

  /** @internal */
  formResetCallback(): void {
    this.reset();
  }

  /** @internal */
  formAssociatedCallback(): void {
    this.options.invalidate();
  }

  /** @internal */
  formDisabledCallback(): void {
    this.requestUpdate();
  }

  /** @internal */
  formStateRestoreCallback(json: string): void {
    if ((this.storageKey !== null && this.storage !== 'none') || this.report === 'scorm') return;
    this.#journey.progress = merge(JSON.parse(json) as Progress, this.#journey.progress);
    this.options.invalidate();
  }

  /** @internal */
  override render(): TemplateResult {
    const journey = this.#journey;
    const { current, isLoaded, memory, steps, unsentGrade } = journey;
    const isWaiting = !current && (!isLoaded || !steps.length);
    const content = isWaiting
      ? html`<div class="spinner" role="img" aria-label=${this.t('loading')}></div>`
      : (current ? renderBar : renderOverview)(journey, this.text, this.headline);
    const troubles = [
      ...[...(memory?.troubles ?? [])].map((key) => this.t(key)),
      ...(unsentGrade ? [this.t('seriesUnsent', { percent: unsentGrade })] : []),
    ].map((text) => html`<p class="trouble" role="alert" .textContent=${text}></p>`);
    return html`<div class="natural"></div>
      ${this.renderFrame(
        html`${troubles}${content}
          <div class="unseen" role="status" .textContent=${this.#announcement}></div>`,
        current ? 'playing' : isWaiting ? 'waiting' : '',
      )}
      <slot class="games" ?inert=${this.matches(':disabled')}></slot>`;
  }

  protected override configured(): void {
    const [isForbidden, isScorm] = [this.storage === 'none', this.report === 'scorm'];
    const mayTakePageKey = !isScorm && !isHandedIn(this, this.#internals);
    const before = this.#journey.memory?.keeping;
    const pageKey = (): string | null =>
      this.isConnected ? pageKeyOf(this) : before?.isAutomatic ? before.key : null;
    const key = isForbidden ? null : (this.storageKey ?? (mayTakePageKey ? pageKey() : null));
    const isAutomatic = key !== null && this.storageKey === null;
    const keeping = { key, isAutomatic, isForbidden, isScorm };
    this.#journey.configure(this.order === 'fixed', this.pass, keeping);
  }

  protected override optionChanged(name: string): void {
    // `form.elements` goes by the attribute.
    if (name !== 'name' || this.name === this.getAttribute(name)?.trim()) return;
    if (this.name) this.setAttribute(name, this.name);
    else this.removeAttribute(name);
  }

  protected override updated(): void {
    super.updated();
    this.looks.probe.parentElement!.inert = this.matches(':disabled');
    // The browser's message points at something that has only now been drawn.
    updateForm(this, this.#internals, this.#journey, false);
    const { totals, memory } = this.#journey;
    const isUnkept = this.storage !== 'none' && !memory?.isKept;
    // A page may lead on from `complete`.
    this.#guard.protect(isUnkept && !totals.isAllDone && isRealProgress(totals) ? totals.moves : 0);
  }

  get #settled(): Journey {
    this.options.settle();
    return this.#journey;
  }

  #changed(): void {
    this.#state = undefined;
    this.#reward.show(this.#journey.isRewardEarned);
    updateForm(this, this.#internals, this.#journey, true);
    this.requestUpdate();
  }

  #moved(from: Step | null, hadFocus: boolean): void {
    const journey = this.#journey;
    const { current, steps } = journey;
    if (journey.isChosen)
      this.#announcement = current
        ? this.text.list([placeText(journey, this.text), current.title])
        : '';
    if (hadFocus) followFocus(this, journey, from);
    const detail = { index: current && steps.indexOf(current) };
    this.dispatchEvent(new CustomEvent('step', { detail }));
  }

  #completed(): void {
    const { grade, stars, timeMs } = this.#journey.totals;
    const detail = { grade, stars, timeMs, results: this.state.results };
    this.dispatchEvent(new CustomEvent('complete', { detail, bubbles: true, composed: true }));
  }
}
