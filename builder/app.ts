/** The builder's page. Its address says what shows: the jobs and the projects, one project, or a class's results. */
import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Editor } from './editor.js';
import { isTableFile, takeArt, takePhotos, takeTableFiles } from './intake.js';
import { openLink } from './open/open.js';
import { exampleOf } from './project/examples.js';
import { dropStrayPhotos, loadProject, type Place } from './project/library.js';
import { JOB_NAMES, type Project } from './project/project.js';
import { ResultsPage } from './results/page.js';
import { watchForFiles } from './view/dropped-files.js';
import { EditPage } from './view/edit-page.js';
import { Home } from './view/home.js';

const isPhoto = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.hei[cf]$/i.test(name);
const isProduct = ({ name }: File): boolean => /\.(html?|zip)$/i.test(name);

/** Whether typing starts a new step to undo: at a new word, and above all before it wipes a selection. */
function startsStep({ target, inputType, data }: InputEvent): boolean {
  const { selectionStart, selectionEnd } = target as HTMLInputElement;
  return selectionStart !== selectionEnd || data === ' ' || /LineBreak|From|Word/.test(inputType);
}

export class App {
  readonly #root: HTMLElement;
  readonly #home = new Home({
    changed: () => this.#render(),
    open: (project) => this.#mayLeave() && this.#openUnkept(project),
  });
  readonly #results = new ResultsPage(() => this.#render());
  #page?: Home | ResultsPage | EditPage;
  /** Stands for the page that is loading. One that loads slowly must not open over a later one. */
  #visit?: object;
  /** The address of the page that shows. `hashchange` comes a moment after `location` has another. */
  #address = '';

  constructor(root: HTMLElement) {
    this.#root = root;
    root.replaceChildren();
    watchForFiles((files, target) => void this.#takeFiles(files, target));
    addEventListener('hashchange', () => void this.#follow());
    addEventListener('keydown', (event) => this.#takeKey(event));
    addEventListener('beforeunload', (event) => this.#editor?.isBehind && event.preventDefault());
    addEventListener('beforeinput', (event) => startsStep(event) && this.#editor?.endTyping());
    dropStrayPhotos().catch(() => {});
    void this.#follow();
  }

  get #editor(): Editor | undefined {
    return this.#page instanceof EditPage ? this.#page.editor : undefined;
  }

  async #follow(): Promise<void> {
    const visit = (this.#visit = {});
    const address = (this.#address = location.hash).slice(1);
    await this.#editor?.settled();
    await this.#editor?.saver.settled();
    if (visit !== this.#visit) return;
    if (!this.#mayLeave()) {
      this.#visit = undefined;
      return this.#setAddress('pushState', '#unkept');
    }
    try {
      const page = await this.#pageAt(address);
      if (visit === this.#visit) this.#show(page);
    } catch (error) {
      if (visit !== this.#visit) return;
      await this.#home.load({ text: (error as Error).message, isFault: true });
      if (visit !== this.#visit) return;
      // A link to the address that is there already would do nothing, so it could not be tried again.
      if (location.hash === this.#address) this.#setAddress('replaceState', '#');
      this.#show(this.#home);
    }
  }

  #mayLeave(): boolean {
    return (
      !this.#editor?.saver.hasFailed ||
      confirm('This browser could not keep your changes. Leave, and lose them?')
    );
  }

  async #pageAt(address: string): Promise<Home | ResultsPage | EditPage> {
    const query = new URLSearchParams(address);
    const job = JOB_NAMES.find((name) => name === query.get('job'));
    if (job) return this.#edit(await exampleOf(job));
    if (query.has('game')) return this.#edit(openLink(address));
    if (query.has('project')) {
      const kept = await loadProject(query.get('project')!);
      if (kept) return this.#edit(kept.project, kept.place);
      throw new Error(
        'That project is not in this browser. To work on it here, open a file that you made of it.',
      );
    }
    const page = query.has('results') ? this.#results : this.#home;
    await page.load();
    return page;
  }

  #edit(project: Project, place?: Place): EditPage {
    return new EditPage(new Editor(project, place, () => this.#render()));
  }

  /** For a project that has no address, since it is not in the library yet. */
  #openUnkept(project: Project): Editor {
    const page = this.#edit(project);
    this.#setAddress('pushState', '#unkept');
    this.#show(page);
    page.editor.saver.save(project);
    return page.editor;
  }

  #show(page: Home | ResultsPage | EditPage): void {
    const isFirst = !this.#page;
    [this.#page, this.#visit] = [page, undefined];
    document.body.classList.toggle('editing', page instanceof EditPage);
    this.#render();
    if (isFirst) return;
    scrollTo({ top: 0, behavior: 'instant' });
    this.#root.querySelector('h1')?.focus({ preventScroll: true });
  }

  #setAddress(how: 'pushState' | 'replaceState', hash: string): void {
    history[how](null, '', hash);
    this.#address = location.hash;
  }

  #render(): void {
    const place = this.#editor?.saver.place;
    const isStaying = !this.#visit && location.hash === this.#address;
    if (place && isStaying && this.#address !== `#project=${place.id}`)
      this.#setAddress('replaceState', `#project=${place.id}`);
    render(html`${keyed(this.#page, this.#page?.render() ?? nothing)}`, this.#root);
  }

  async #takeFiles(files: File[], target?: string): Promise<void> {
    if (this.#page === this.#results) return this.#results.takeFiles(files);
    if (files.some(isProduct) && !target) {
      const notice = await this.#home.openFiles(files.filter(isProduct));
      return this.#editor ? this.#editor.tell(notice) : undefined;
    }
    const isTable = files.every(isTableFile);
    if (!this.#editor && !isTable && !files.some(isPhoto)) return void this.#home.openFiles(files);
    const editor = this.#editor ?? this.#openUnkept(await exampleOf(isTable ? 'quiz' : 'photo'));
    if (isTable) takeTableFiles(editor, files);
    else if (target?.startsWith('slot-')) takeArt(editor, files, target.slice('slot-'.length));
    else takePhotos(editor, files, target === 'photo' ? editor.at : undefined);
  }

  /** One history holds every change, typing too. */
  #takeKey(event: KeyboardEvent): void {
    const [editor, key] = [this.#editor, event.key?.toLowerCase()];
    const isOurs = !(event.target as Element).closest('.stage, dialog, [data-own-undo]');
    if (
      !editor ||
      !isOurs ||
      !(event.ctrlKey || event.metaKey) ||
      event.altKey ||
      !/^[zy]$/.test(key)
    )
      return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) editor.redo();
    else editor.undo();
  }
}
