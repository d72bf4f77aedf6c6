/** Class results: a box for whatever the pupils handed in, and what it comes to. */
import { html, nothing, type TemplateResult } from 'lit';
import { keepOpened } from '../open/keep.js';
import { openFile } from '../open/open.js';
import { listProjects } from '../project/library.js';
import type { Project } from '../project/project.js';
import { icon } from '../view/icons.js';
import { chipsInput, dropZone } from '../view/inputs.js';
import { noticeBar, type Notice } from '../view/notice.js';
import { fileText, pastedText, unpacked } from './handed-in.js';
import { lessonTables, toLookInto } from './tables.js';
import { tally, type Tally } from './tally.js';

/** Pupils' names and grades outlast a reload, and not the tab: the next person at this computer may be a pupil. */
const TAB_KEY = 'playtags-class-results';
const HAS_RESULT = /PT1\s*\(/i;

function inTab<Value>(job: (tab: Storage) => Value): Value | undefined {
  try {
    return job(sessionStorage);
  } catch {
    // After a reload they are pasted again.
  }
}

export class ResultsPage {
  #text = inTab((tab) => tab.getItem(TAB_KEY)) ?? '';
  #projects: Project[] = [];
  #tally: Tally = { lessons: [], unreadable: [], repeats: 0 };
  #chosen = 0;
  #notice?: Notice;

  constructor(readonly changed: () => void) {}

  async load(): Promise<void> {
    this.#projects = (await listProjects().catch(() => [])).map(({ project }) => project);
    this.#use(this.#text);
  }

  /** The lesson's own file may be among them, which gives its games and questions their names. */
  async takeFiles(files: File[]): Promise<void> {
    const [texts, refusals]: string[][] = [[], []];
    const refuse = ({ message }: Error): undefined => void refusals.push(message);
    for (const chosen of files) {
      const lesson =
        /\.html?$/i.test(chosen.name) && (await openFile(chosen).catch(() => undefined));
      if (lesson) {
        this.#projects.unshift(lesson);
        await keepOpened(lesson).catch(() => {});
        continue;
      }
      for (const file of (await unpacked(chosen).catch(refuse)) ?? []) {
        const text = await fileText(file).catch(refuse);
        if (HAS_RESULT.test(text ?? '')) texts.push(text!);
        else if (text !== undefined) refusals.push(`There is no result to read in “${file.name}”.`);
      }
    }
    this.#use(
      [this.#text, ...texts].join('\n'),
      refusals.length ? { text: refusals.join(' '), isFault: true } : undefined,
    );
  }

  render(): TemplateResult {
    const { lessons, unreadable, repeats } = this.#tally;
    const lesson = lessons[this.#chosen];
    const picker = {
      name: 'results-files',
      accept: '',
      take: (files: File[]) => this.takeFiles(files),
    };
    const choice = {
      name: 'lesson',
      label: 'These are of more than one lesson',
      value: `${this.#chosen}`,
      set: (at?: string): void => {
        this.#chosen = +at!;
        this.changed();
      },
    };
    const choices = lessons.map(({ title, pupils }, at) => ({
      value: `${at}`,
      label: `${title} (${pupils.length})`,
    }));
    const before = this.#text;
    const clear = (): void =>
      this.#use('', { text: 'Cleared the results.', undo: () => this.#use(before) });
    return html`<div class="bar"><a class="link" href="#">${icon('back')}My projects</a></div>
      <h1 tabindex="-1">Class results</h1>
      <p class="lead">
        Paste or drop everything that your pupils handed in, with the mail around it. Nothing leaves
        this device.
      </p>
      <div class="fields results">
        <div class="pair field">
          <textarea
            id="handed-in"
            rows="3"
            aria-label="What your pupils handed in"
            placeholder="Paste it here, all at once or bit by bit"
            @input=${(event: Event) => this.#takePaste(event)}
          ></textarea>
          ${dropZone(picker, icon('file'), 'Or choose files', 'Saved mails, documents, or a zip of them.')}
        </div>
        ${lessons.length > 1 ? chipsInput(choice, choices) : nothing}
        ${toLookInto(this.#tally, lesson)} ${lesson ? lessonTables(lesson, repeats) : nothing}
        ${lesson || unreadable.length ? html`<p><button id="clear" class="link" @click=${clear}>Clear these results</button></p>` : nothing}
      </div>
      <div class="foot">${noticeBar(this.#notice, () => this.#use(this.#text))}</div>`;
  }

  /** What has a whole result is taken out of the box. Anything else stays, since it may be half typed. */
  async #takePaste({ target }: Event): Promise<void> {
    const box = target as HTMLTextAreaElement;
    const typed = box.value;
    const text = await pastedText(typed);
    if (box.value !== typed) return;
    if (/PT1\s*\([^]*\)/i.test(text)) {
      box.value = '';
      return this.#use(`${this.#text}\n${text}`);
    }
    const refusal = {
      text: 'There is no whole result in that. Each ends in a code such as PT1(00JC…).',
      isFault: true,
    };
    this.#use(this.#text, typed.trim() ? refusal : undefined);
  }

  #use(text: string, notice?: Notice): void {
    [this.#text, this.#notice] = [text, notice];
    this.#tally = tally(text, this.#projects);
    if (!this.#tally.lessons[this.#chosen]) this.#chosen = 0;
    inTab((tab) => {
      // If the text is too long to keep, a reload must not show an earlier part of the class as all of it.
      tab.removeItem(TAB_KEY);
      tab.setItem(TAB_KEY, text);
    });
    this.changed();
  }
}
