/** The last step: the ways out that suit the job, none of which works while there is a mistake. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { doubtsOf } from '../project/doubts.js';
import { afresh, issue } from '../project/issuing.js';
import type { Problem } from '../project/problem.js';
import { campaignOf, type Project } from '../project/project.js';
import { IS_ONE_FILE } from '../site-files.js';
import { codeBlock } from './code.js';
import { folded } from './inputs.js';
import { JOBS, type WayName } from './jobs.js';
import { waysFor, type Outcome } from './ways.js';

const MAX_LISTED = 5;
/** The builder as one file has no site to link to, or to frame. */
const USUAL_WAYS: WayName[] = [
  'download',
  'course',
  'block',
  'website',
  ...(IS_ONE_FILE ? [] : (['link', 'iframe'] as const)),
];

export class TakeAway {
  readonly #editor: Editor;
  /** It is shown only while the project is the one that it is of. */
  #last?: Outcome & { way: WayName; project: Project; isFault?: boolean };
  #isBusy = false;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  render(): TemplateResult {
    const { project, problems } = this.#editor;
    const main = JOBS[project.job].ways(project);
    // Any other way would put a campaign's prize in the page.
    const others = campaignOf(project) ? [] : USUAL_WAYS.filter((name) => !main.includes(name));
    const ways = (names: WayName[]): unknown =>
      names.map((name) => this.#way(name, name === main[0]));
    return html`<section class="take" aria-labelledby="take">
      <h2 id="take">Take it away</h2>
      ${problems.length ? this.#list('mistakes', 'Mend this first:', problems) : this.#list('doubts', '', doubtsOf(project))}
      ${ways(main)}
      ${'ask-name' in project.extras ? html`<p class="note">When they have handed in, paste it all into <a href="#results">Class results</a>.</p>` : nothing}
      ${project.isIssued && project.job !== 'card' ? this.#afresh() : nothing}
      ${others.length ? folded('Other ways', ways(others)) : nothing}
    </section>`;
  }

  #list(id: string, heading: string, all: Problem[]): unknown {
    const { games, job } = this.#editor.project;
    const item = (problem: Problem): TemplateResult => {
      const place =
        problem.at !== undefined && games.length > 1 ? `${JOBS[job].unit} ${problem.at + 1}: ` : '';
      return html`<li>
        <button class="link" @click=${() => this.#leadTo(problem)}>${place}${problem.text}</button>
      </li>`;
    };
    const rest =
      all.length > MAX_LISTED ? html`<li>And ${all.length - MAX_LISTED} more.</li>` : nothing;
    return all.length
      ? html`<div id=${id} class=${heading ? 'mistake' : 'doubt'}>
          ${heading ? html`<b>${heading}</b>` : nothing}
          <ul>
            ${all.slice(0, MAX_LISTED).map(item)}${rest}
          </ul>
        </div>`
      : nothing;
  }

  #leadTo({ at, field }: Problem): void {
    if (at !== undefined) this.#editor.select(at);
    const input = document.getElementById(`${field}-input`);
    for (let fold = input?.closest('details'); fold; fold = fold.parentElement!.closest('details'))
      fold.open = true;
    input?.focus({ preventScroll: true });
    input?.scrollIntoView({ block: 'center', behavior: 'instant' });
  }

  #afresh(): TemplateResult {
    const editor = this.#editor;
    const run = (): void => {
      editor.edit(afresh(editor.project));
      editor.tellDone('Everyone will start afresh with what you take away next.');
    };
    return html`<p class="note">
      Those who have played it keep their results through your corrections.
      <button id="afresh" class="link" @click=${run}>Let everyone start afresh</button>
    </p>`;
  }

  #way(name: WayName, isFirst: boolean): TemplateResult {
    const { project, problems } = this.#editor;
    const { title, note, button } = waysFor(project)[name];
    const {
      text = '',
      code,
      byHand,
      isFault,
    } = this.#last?.way === name && this.#last.project === project ? this.#last : {};
    const select = ({ target }: Event): void => (target as HTMLTextAreaElement).select();
    return html`<div class="way field">
      <h3>${title}</h3>
      <p class="note">${note}</p>
      <button
        id=${name}
        class="button ${isFirst ? 'primary' : ''} ${problems.length ? 'stopped' : ''}"
        @click=${() => this.#run(name)}
      >
        ${button}
      </button>
      <p
        id="${name}-status"
        class="status ${isFault ? 'problem' : ''}"
        role="status"
        .textContent=${text}
      ></p>
      ${code ? html`<pre id="${name}-code" class="code">${codeBlock(code)}</pre>` : nothing}
      ${byHand ? html`<textarea readonly aria-label="The text to copy" .value=${byHand} @focus=${select}></textarea>` : nothing}
    </div>`;
  }

  async #run(way: WayName): Promise<void> {
    const editor = this.#editor;
    if (this.#isBusy) return;
    const tell = (outcome: Outcome & { isFault?: boolean }): void => {
      this.#last = { ...outcome, way, project: editor.project };
      editor.changed();
    };
    this.#isBusy = true;
    tell({ text: 'One moment…' });
    try {
      await editor.settled();
      const [problem] = await editor.check();
      if (problem) {
        tell({ text: '' });
        return this.#leadTo(problem);
      }
      const [from, issued] = [editor.project, issue(editor.project)];
      const outcome = await waysFor(issued)[way].run(issued);
      editor.noteIssued(issued, from);
      tell(outcome);
    } catch (error) {
      tell({ text: (error as Error).message, isFault: true });
    } finally {
      this.#isBusy = false;
    }
  }
}
