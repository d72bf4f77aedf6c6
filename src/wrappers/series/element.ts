import { html, type TemplateResult } from 'lit';
import { keywordField, switchField, textField } from '../../engine/fields.js';
import { doorField } from '../../host/door-field.js';
import { LeaveGuard, isRealProgress } from '../../platform/leave-guard.js';
import { whileConnected } from '../../platform/lifetime.js';
import { puzzleStrings } from '../../ui/strings.js';
import { dialogStyles } from '../dialog.js';
import { WrapperElement } from '../wrapper-element.js';
import { Director } from './director.js';
import { updateForm } from './form.js';
import type { Journey } from './journey.js';
import { Lock } from './lock.js';
import { passField } from './pass-field.js';
import { merge, type Progress } from './progress.js';
import { resultText } from './result-text.js';
import { strayMessage } from './strays.js';
import { seriesStrings } from './strings.js';
import type { SeriesEventMap, SeriesState } from './types.js';
import { renderScreen } from './view/screen.js';
import { seriesStyles } from './view/styles.js';

/**
 * Several games, one after another, as a gallery or as a calendar, with one grade and one reward.
 *
 * @tag playtags-series
 * @fires {CustomEvent<{ index }>} step - Another game or its lock shows, or with `null` the gallery or the final screen.
 * @fires {CustomEvent<CompleteDetail>} complete - Once, when the last game is done and no door is shut: `{ grade, stars, timeMs, results }`. It bubbles and is composed.
 * @fires {CustomEvent<ErrorDetail>} error - An attribute or a child was refused, or storage or the course failed.
 * @slot reward - A `<template>` that is stamped into the page once the series is passed: see `pass`.
 * @slot complete - Added to the final screen.
 * @csspart bar - The bar over the game in play.
 * @csspart gallery - The gallery.
 * @csspart final - The final screen.
 * @csspart title - Their heading.
 * @csspart card - A game's card.
 * @csspart door - The card of a game that has a date. It is also named `shut` or `today`.
 * @csspart readout - One figure of the final screen.
 * @csspart lock - The screen that asks for a code.
 * @csspart clue - What one game has revealed.
 * @csspart name - The screen that asks who is playing.
 * @csspart dialog - The dialog for the clues, and for handing in.
 */
export class PlaytagsSeries extends WrapperElement<SeriesEventMap> {
  /** @internal */
  static formAssociated = true;

  static {
    this.defineOptions({
      order: keywordField(['fixed', 'any', 'latest']),
      headline: textField,
      pass: passField,
      grading: keywordField(['first', 'best']),
      handIn: switchField('hand-in'),
      code: doorField,
      codePrompt: textField,
      storage: keywordField(['auto', 'none']),
      storageKey: textField,
      name: textField,
      required: switchField('required'),
      report: keywordField(['none', 'scorm']),
    });
  }

  /** `fixed` plays the games one after another. `any` is a gallery to pick from. `latest` is one that opens on the newest game whose date has come. */
  declare order: 'fixed' | 'any' | 'latest';
  /** The name of the whole series. */
  declare headline: string | null;
  /** The grade that the reward and `required` need, once the series is complete. Without it, 100. Where it is set, it also decides `passed` in a course that has no mastery score. */
  declare pass: number | null;
  /** Which try of a game with questions counts: the `first`, since later ones have seen the answers, or the `best`, for practice. */
  declare grading: 'first' | 'best';
  /** Asks the player's name, keeps each player's progress apart, hides the games' pickers, and offers a result to hand in. */
  declare handIn: boolean;
  /** What must be typed to open the final screen and the reward. `|` parts several right codes. Case, spaces and accents do not matter. */
  declare code: string | null;
  /** The words that ask for `code`. */
  declare codePrompt: string | null;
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
  readonly #director: Director = new Director(this, this.#internals, {
    changed: () => this.#changed(),
    completed: () => this.#completed(),
  });
  readonly #guard = new LeaveGuard(this);
  #state?: SeriesState;

  /** @internal */
  constructor() {
    super({ hintCount: puzzleStrings.hintCount, ...seriesStrings }, [
      dialogStyles,
      ...seriesStyles,
    ]);
    whileConnected(this, (listen, view) => listen(view, 'load', this.options.invalidate));
  }

  /** `{ index, count, done, grade, results, doors }`: a plain snapshot. */
  get state(): SeriesState {
    const journey = this.#settle();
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
      doors: journey.steps.map((step) => journey.doorOf(step)),
    });
  }

  /** As on a native control. */
  checkValidity(): boolean {
    this.#settle();
    return this.#internals.checkValidity();
  }

  /** As on a native control. */
  reportValidity(): boolean {
    this.#settle();
    return this.#internals.reportValidity();
  }

  /** Goes to the next game that is not done, or to the end. Returns false in a `fixed` order until the game in play is done or lost. */
  next(): boolean {
    return this.#settle().next();
  }

  /** Shows a game or its lock, or with `null` the gallery or the final screen. Returns false for what is not yet reached, or whose date has not come. */
  go(index: number | null): boolean {
    const journey = this.#settle();
    const step = index === null ? null : journey.steps[+index];
    const isOpen = step ? journey.mayVisit(step) : step === null && journey.hasOverview;
    if (!isOpen || journey.lacksPlayer) return false;
    journey.visit(step);
    return true;
  }

  /** Tries a code on the lock that shows. Returns whether it opened. */
  unlock(text: string): boolean {
    const journey = this.#settle();
    const hadFocus = !!this.shadowRoot?.activeElement;
    const hasOpened = journey.unlock(`${text}`);
    if (hasOpened && hadFocus) this.#director.focusSoon();
    return hasOpened;
  }

  /** The text to hand in: a readable line, and a code that holds the name and each game's grades. */
  resultText(): string {
    return resultText(this, this.#settle(), this.#director.pupilName);
  }

  /** Forgets every result and game in progress, and begins again. With `hand-in`, only the present player's. */
  reset(): void {
    this.#settle().reset();
  }

  /** @internal For the builder: has the doors go by this time, and not by the clock. */
  pretend(time?: number): void {
    this.#director.clock.pretended = time;
    this.options.invalidate();
  }

  /** @internal */
  formResetCallback(): void {
    // The next person at a form is another pupil, and the last one's grades must stay.
    if (this.#director.pupils.name) this.#director.pupils.leave();
    else this.reset();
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
    const isStored = this.storageKey !== null && this.storage !== 'none';
    if (isStored || this.report === 'scorm') return;
    const { journey } = this.#director;
    const progress = JSON.parse(json) as Progress;
    if (this.handIn) this.#director.holdForPupil(progress);
    else journey.progress = merge(progress, journey.progress);
    this.options.invalidate();
  }

  /** @internal */
  override render(): TemplateResult {
    const { content, classes } = renderScreen(this.#director);
    const status = html`<div
      class="unseen"
      role="status"
      .textContent=${this.#director.announcement}
    ></div>`;
    return html`<div class="natural"></div>
      ${this.renderFrame([content, status], classes)}
      <slot class="games" ?inert=${this.matches(':disabled')}></slot>`;
  }

  /** While the page is parsed, each child that arrives would draw the same spinner again. */
  protected override shouldUpdate(): boolean {
    return !this.hasUpdated || !!this.#director.journey.memory;
  }

  protected override configured(): void {
    const { order, pass, grading, code } = this;
    const lastLock = code ? new Lock('', code, this.codePrompt) : undefined;
    this.#director.configure({ order, pass, grading, lastLock });
    const { steps } = this.#director.journey;
    const refused = steps.findIndex(({ refusal }) => refusal);
    const refusal = steps[refused]?.refusal;
    this.options.complain('opens', refusal && `${refusal} Game ${refused + 1} stays shut.`);
    // Until the page has loaded, a game's script may be still to come.
    if (this.ownerDocument.readyState !== 'complete') return;
    const games = steps.map(({ element }) => element);
    this.options.complain('child', strayMessage(this, games));
  }

  protected override optionChanged(name: string): void {
    // `form.elements` goes by the attribute.
    if (name !== 'name' || this.name === this.getAttribute(name)?.trim()) return;
    if (this.name) this.setAttribute(name, this.name);
    else this.removeAttribute(name);
  }

  protected override updated(): void {
    super.updated();
    const director = this.#director;
    this.looks.probe.parentElement!.inert = this.matches(':disabled');
    director.rendered();
    // The browser's message points at something that has only now been drawn.
    updateForm(this, this.#internals, director, false);
    const { totals, memory, isComplete } = director.journey;
    const isUnkept = this.storage !== 'none' && !memory?.isKept;
    // A page may navigate at `complete`, and must not be held up by a question.
    const isOver = isComplete && (!this.handIn || director.isHandedIn);
    this.#guard.protect(isUnkept && !isOver && isRealProgress(totals) ? totals.moves : 0);
  }

  #settle(): Journey {
    this.options.settle();
    this.#director.clock.check();
    return this.#director.journey;
  }

  #changed(): void {
    this.#state = undefined;
    updateForm(this, this.#internals, this.#director, true);
    this.requestUpdate();
  }

  #completed(): void {
    const { grade, stars, timeMs } = this.#director.journey.totals;
    const detail = { grade, stars, timeMs, results: this.state.results };
    this.dispatchEvent(new CustomEvent('complete', { detail, bubbles: true, composed: true }));
  }
}
