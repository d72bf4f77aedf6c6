/** The first screen: what to make, and what has been made. */
import { html, nothing, type TemplateResult } from 'lit';
import card from '../pictures/card.svg';
import brand from '../pictures/brand.svg';
import calendar from '../pictures/calendar.svg';
import escape from '../pictures/escape.svg';
import photo from '../pictures/photo.svg';
import quiz from '../pictures/quiz.svg';
import { keepOpened } from '../open/keep.js';
import { openFile, openText } from '../open/open.js';
import { afresh } from '../project/issuing.js';
import {
  deleteProject,
  listProjects,
  loadProject,
  saveProject,
  type Stored,
} from '../project/library.js';
import { JOB_NAMES, entryTitle, type JobName, type Project } from '../project/project.js';
import { icon, iconButton } from './icons.js';
import { dropZone, folded } from './inputs.js';
import { JOBS } from './jobs.js';
import { noticeBar, type Notice } from './notice.js';

const PICTURES: Record<JobName, string> = { photo, card, quiz, calendar, escape, brand };

const nameOf = ({ extras, games }: Project): string => extras.title?.trim() || entryTitle(games[0]);

interface Owner {
  changed(): void;
  /** Opens a project that the library could not take. */
  open(project: Project): void;
}

export class Home {
  #projects: Stored[] = [];
  #notice?: Notice;

  constructor(readonly owner: Owner) {}

  async load(notice?: Notice): Promise<void> {
    this.#projects = await listProjects().catch(() => []);
    this.#notice = notice;
    this.owner.changed();
  }

  /** All go into the list, and the last one opens. Returns what went wrong, if anything did. */
  openFiles(files: File[]): Promise<Notice | undefined> {
    return this.#open(files.map((file) => () => openFile(file)));
  }

  render(): TemplateResult {
    const job = (name: JobName): TemplateResult =>
      html`<li>
        <a href="#job=${name}">
          <img src=${PICTURES[name]} alt="" width="240" height="150" />
          <strong>${JOBS[name].name}</strong><small>${JOBS[name].pitch}</small>
        </a>
      </li>`;
    const picker = {
      name: 'open',
      accept: '.html,.htm,.zip,.txt',
      take: (files: File[]) => this.openFiles(files),
    };
    const [latest] = this.#projects;
    const paste = ({ target }: Event): void => {
      const box = target as HTMLTextAreaElement;
      const text = box.value;
      box.value = '';
      void this.#open([() => openText(text)]);
    };
    return html`<h1 tabindex="-1">What would you like to make?</h1>
      <p class="lead">
        Nothing that you put in leaves this device.
        ${
          latest
            ? html`Or go on with
                <a href="#project=${latest.id}"><bdi>${nameOf(latest.project)}</bdi></a
                >.`
            : nothing
        }
      </p>
      <ul class="jobs">
        ${JOB_NAMES.map(job)}
      </ul>
      <div class="shelves">
        <section class="fields" aria-labelledby="mine">
          <h2 id="mine">My projects</h2>
          ${
            this.#projects.length
              ? html`<ul class="projects">
                  ${this.#projects.map((stored) => this.#row(stored))}
                </ul>`
              : nothing
          }
          <p class="note">
            They are kept in this browser, for anyone who uses it. To work on another device, open a
            file that you have downloaded.
          </p>
        </section>
        <section class="fields" aria-label="More">
          ${dropZone(picker, icon('file'), 'Open a file', 'Any that was made here, on any device.')}
          ${folded(
            'Open what you copied for a site',
            html`<div class="field">
              <textarea
                id="open-text"
                rows="2"
                aria-label="Paste it here"
                placeholder="Paste it here"
                @input=${paste}
              ></textarea>
            </div>`,
          )}
          <a class="drop solid" href="#results">
            ${icon('results')}<span
              ><strong>Class results</strong
              ><small>Turn what your pupils handed in into a table of grades.</small></span
            >
          </a>
        </section>
      </div>
      <div class="foot">${noticeBar(this.#notice, () => void this.load())}</div>`;
  }

  #row({ id, project, savedAt }: Stored): TemplateResult {
    const name = nameOf(project);
    const when = new Date(savedAt).toLocaleString('en-GB', {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    return html`<li class="head">
      <a class="pick" href="#project=${id}">
        <img src=${PICTURES[project.job]} alt="" />
        <span><strong dir="auto">${name}</strong><small>${when}</small></span>
      </a>
      ${iconButton('copy', `Make a copy of “${name}”`, () => this.#attempt(() => this.#copy(id)))}
      ${iconButton('remove', `Delete “${name}”`, () => this.#attempt(() => this.#delete(id, name)))}
    </li>`;
  }

  async #open(readers: (() => Project | Promise<Project>)[]): Promise<Notice | undefined> {
    const refusals: string[] = [];
    let last: { project: Project; id?: string } | undefined;
    for (const read of readers) {
      try {
        const project = await read();
        last = { project, id: await keepOpened(project).catch(() => undefined) };
      } catch (error) {
        refusals.push((error as Error).message);
      }
    }
    if (refusals.length) await this.load({ text: refusals.join(' '), isFault: true });
    else if (last!.id) location.hash = `project=${last!.id}`;
    else this.owner.open(last!.project);
    return refusals.length ? this.#notice : undefined;
  }

  /** The copy is for other players, so it shares no results with the first. */
  async #copy(id: string): Promise<void> {
    const { project } = (await loadProject(id))!;
    const place = await saveProject({
      ...afresh(project),
      extras: { ...project.extras, title: `${nameOf(project)} (copy)` },
    });
    location.hash = `project=${place.id}`;
  }

  async #delete(id: string, name: string): Promise<void> {
    if (!confirm(`Delete “${name}” from this browser? Files that you have downloaded stay.`))
      return;
    const { project } = (await loadProject(id))!;
    await deleteProject(id);
    const undo = (): Promise<void> =>
      this.#attempt(() => saveProject(project).then(() => this.load()));
    await this.load({ text: `Deleted “${name}”.`, undo });
  }

  async #attempt(job: () => Promise<void>): Promise<void> {
    await job().catch(() =>
      this.load({
        text: 'This browser could not do that. Its storage may be full.',
        isFault: true,
      }),
    );
  }
}
