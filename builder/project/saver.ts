import { saveProject, type Place } from './library.js';
import type { Project } from './project.js';

/** Keeps one project in the library as it is edited, one write at a time. */
export class Saver {
  /** Whether the last write failed. */
  hasFailed = false;
  /** Whether another tab changed the project, so that this one's is now a copy. */
  hasForked = false;
  #waiting?: Project;
  #writing?: Promise<void>;

  constructor(
    public place: Place | undefined,
    readonly changed: () => void,
  ) {}

  /** Whether closing the tab would lose an edit. */
  get isBehind(): boolean {
    return !!this.#writing || this.hasFailed;
  }

  save(project: Project): void {
    this.#waiting = project;
    this.#writing ??= this.#write();
  }

  async settled(): Promise<void> {
    await this.#writing;
  }

  async #write(): Promise<void> {
    for (let project; (project = this.#waiting);) {
      this.#waiting = undefined;
      const saved = await saveProject(project, this.place).catch(() => undefined);
      this.hasFailed = !saved;
      this.hasForked ||= !!saved && !!this.place && saved.id !== this.place.id;
      this.place = saved ?? this.place;
    }
    this.#writing = undefined;
    this.changed();
  }
}
