/** The builder page: it turns the author's edits into a draft, and draws the draft. */
import { render } from 'lit';
import { defaultPassMark, isSoundSlot } from '../setup.js';
import { readSound, type Asset } from './assets.js';
import { Draft } from './draft.js';
import { watchForFiles } from './dropped-files.js';
import type { Editor } from './editor.js';
import type { Entry } from './entry.js';
import { switchInput, textInput } from './form.js';
import { KeptFiles } from './kept-files.js';
import type { GameInfo } from './manifest.js';
import { extraField, optionsSection, warningOf } from './options-section.js';
import { passMarkOf } from './pass-mark.js';
import { readArt, readPhoto } from './photo.js';
import { Preview } from './preview.js';
import { startSection } from './start-section.js';
import { TakeAway } from './take-away.js';

/** The preview waits for a gap in the typing. */
const TYPING_MS = 250;

export class Builder implements Editor {
  readonly draft: Draft;
  readonly fileProblems = new Map<string, string>();
  readonly #root: HTMLElement;
  readonly #preview: Preview;
  readonly #takeAway: TakeAway;
  readonly #keptFiles = new KeptFiles();
  #linkProblem = '';
  /** Files are read one after another, so that the last one chosen wins. */
  #reading: Promise<unknown> = Promise.resolve();
  #timer?: number;

  constructor(root: HTMLElement, games: Map<string, GameInfo>) {
    const redraw = (): void => this.#render();
    this.#root = root;
    this.draft = new Draft(games);
    this.#preview = new Preview(this.draft, redraw, () => this.edited());
    this.#takeAway = new TakeAway(this.draft, redraw);
    watchForFiles((files, slot) => this.takeFiles(files, slot));
    addEventListener('hashchange', () => void this.#openLink());
    void this.#openLink();
  }

  get wordsWarning(): string | undefined {
    return this.#preview.wordsWarning;
  }

  get problems(): Map<string, string> {
    return this.#preview.problems;
  }

  edited(delayMs = TYPING_MS): void {
    this.#linkProblem = '';
    this.#refresh(delayMs);
  }

  takeFiles(files: File[], slot = ''): void {
    const { entry } = this.draft;
    this.#reading = this.#reading.then(async () => {
      const refusals: string[] = [];
      let taken = 0;
      for (const file of files) {
        try {
          const read = !slot ? readPhoto : isSoundSlot(slot) ? readSound : readArt;
          this.#use(await read(file), entry, slot, taken++ > 0);
        } catch (error) {
          refusals.push((error as Error).message);
        }
      }
      if (refusals.length) this.fileProblems.set(slot, refusals.join(' '));
      else this.fileProblems.delete(slot);
      this.edited(0);
    });
  }

  #use(asset: Asset, entry: Entry, slot: string, isFurther: boolean): void {
    if (slot) {
      // Pictures take turns, but a slot has one sound.
      const kept = entry.slotted.filter((other) => other.slot !== slot || !isSoundSlot(slot));
      entry.slotted = [...kept, { slot, asset }];
    } else if (isFurther) {
      this.draft.add();
      this.draft.entry.usePhoto(asset);
    } else entry.usePhoto(asset);
  }

  async #openLink(): Promise<void> {
    clearTimeout(this.#timer);
    this.#linkProblem = '';
    try {
      this.draft.readLink();
      const lost = await this.#keptFiles.restore(this.draft, history.state);
      if (lost.length)
        this.#linkProblem = `This browser did not keep “${lost.join('”, “')}”. Choose it again.`;
    } catch (error) {
      this.#linkProblem = `This link cannot be opened. ${(error as Error).message}`;
    }
    this.#refresh(0);
  }

  #refresh(delayMs: number): void {
    const update = (): void => {
      history.replaceState(this.#keptFiles.note(this.draft), '', this.draft.link);
      this.#preview.show();
    };
    clearTimeout(this.#timer);
    if (delayMs) this.#timer = setTimeout(update, delayMs);
    else update();
    this.#takeAway.forget();
    this.#render();
  }

  #render(): void {
    const askName = extraField(
      this,
      'ask-name',
      'Ask for the player’s name',
      'And offer “Hand in” at the end, for a class with no server.',
    );
    const pass = {
      ...extraField(
        this,
        'pass',
        'Pass mark, in percent',
        'The grade that a pupil needs to pass, and to see the reward.',
      ),
      problem: passMarkOf(this.draft.setup).problem,
    };
    const fields = {
      askName: switchInput(askName),
      pass: textInput(pass, `${defaultPassMark(this.draft.setup)}`),
    };
    const sections = [
      startSection(this, this.#linkProblem),
      optionsSection(this),
      this.#preview.render(),
      this.#takeAway.render(
        fields,
        warningOf(this.draft),
        this.#preview.fault ?? pass.problem ?? this.draft.dateProblem,
      ),
    ];
    render(sections, this.#root);
  }
}
