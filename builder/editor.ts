/** One open project: its edits and their undo, its saving, its mistakes, and which game is being edited. */
import { History } from './project/history.js';
import { withIssueOf } from './project/issuing.js';
import type { Place } from './project/library.js';
import type { Problem } from './project/problem.js';
import { problemsOf } from './project/problems.js';
import { withEntry, type Entry, type Project } from './project/project.js';
import { Saver } from './project/saver.js';
import type { Notice } from './view/notice.js';

export class Editor {
  readonly saver: Saver;
  /** The game whose fields are open, in a list of several. */
  selected?: number;
  notice?: Notice;
  /** The game that rows were last pasted into, and the first of them, while the author may still drop a heading. */
  pasted?: { id: string; row: number };
  /** The field that the last change was typed in, until a game is selected. */
  typingIn?: string;
  readonly #history: History<Project>;
  #problems: Problem[] = [];
  #work: Promise<unknown> = Promise.resolve();
  #jobsLeft = 0;

  constructor(
    project: Project,
    place: Place | undefined,
    readonly changed: () => void,
  ) {
    this.#history = new History(project);
    this.saver = new Saver(place, changed);
    void this.check();
  }

  get project(): Project {
    return this.#history.present;
  }

  /** The place of the game whose fields show, if any do. */
  get at(): number | undefined {
    const { length } = this.project.games;
    return length === 1 ? 0 : this.selected! < length ? this.selected : undefined;
  }

  /** The mistakes to show. They may be of the project as it was a moment ago. */
  get problems(): Problem[] {
    return this.#problems.filter((problem) => !this.isBeingTyped(problem));
  }

  /** Whether closing the tab would lose something. */
  get isBehind(): boolean {
    return this.#jobsLeft > 0 || this.saver.isBehind;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  edit(project: Project, typingIn?: string): void {
    this.#history.push(project, typingIn && `${this.at} ${typingIn}`);
    this.#moved(typingIn);
  }

  editEntry(change: (entry: Entry) => Entry, typingIn?: string): void {
    this.edit(withEntry(this.project, this.at!, change), typingIn);
  }

  /** What is typed next is a step of its own. */
  endTyping(): void {
    this.#history.endTyping();
  }

  /** For what takes a while to reach the project, such as a photo. Jobs run in the order that they were asked for. */
  enqueue(job: () => Promise<void>): void {
    this.#jobsLeft++;
    this.#work = this.#work
      .then(job)
      .catch(({ message }: Error) => this.tell({ text: message, isFault: true }))
      .finally(() => this.#jobsLeft--);
  }

  async settled(): Promise<void> {
    while (this.#jobsLeft) await this.#work;
  }

  undo(): void {
    this.pasted = undefined;
    if (!this.canUndo) return;
    this.#history.undo();
    this.#moved();
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#history.redo();
    this.#moved();
  }

  /** Notes that `issued` has been taken away. Players have it now, so no undo takes that back. */
  noteIssued(issued: Project, from: Project): void {
    this.#history.rewrite((step) => withIssueOf(step, issued, from));
    this.#moved();
  }

  select(at?: number): void {
    [this.selected, this.typingIn] = [at, undefined];
    this.changed();
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.changed();
  }

  /** Says what has just been done, and offers to take it back. */
  tellDone(text: string): void {
    this.tell({ text, undo: () => this.undo() });
  }

  /** The mistake in a field of the whole project, or of the game that is being edited. */
  problemIn(field: string): string | undefined {
    return this.problems.find(
      (problem) => problem.field === field && (problem.at ?? this.at) === this.at,
    )?.text;
  }

  /** Whether it is only that the author has not finished typing. A change of focus ends nothing, since a message that came then would move what is being pressed. */
  isBeingTyped({ at, awaits }: Problem): boolean {
    return !!awaits && at === this.at && !!this.typingIn?.startsWith(awaits);
  }

  /** Gives every mistake, also those that do not show yet. */
  async check(): Promise<Problem[]> {
    const { project } = this;
    const problems = await problemsOf(project);
    if (project !== this.project) return this.check();
    this.#problems = problems;
    this.changed();
    return problems;
  }

  #moved(typingIn?: string): void {
    [this.notice, this.typingIn] = [undefined, typingIn];
    this.saver.save(this.project);
    void this.check();
    this.changed();
  }
}
