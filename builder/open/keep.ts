import { pack } from '../project/format.js';
import { published } from '../project/issuing.js';
import { listProjects, referenceTo, saveProject } from '../project/library.js';
import type { Project } from '../project/project.js';

/** With its keys in order, so that two of the same content are equal. */
function canonical(value: object): string {
  const sorted = (_: string, part: unknown): unknown =>
    part?.constructor === Object ? Object.fromEntries(Object.entries(part).sort()) : part;
  return JSON.stringify(value, sorted);
}

/**
 * Puts a project that has been opened in the library, and returns its id there. It never takes the
 * place of one that is there already, which may hold later work; but one that is the same stands for it.
 */
export async function keepOpened(project: Project): Promise<string> {
  const content = canonical(published(pack(project, referenceTo)));
  const twin = (await listProjects()).find(
    (stored) => canonical(published(stored.project)) === content,
  );
  return (twin ?? (await saveProject(project))).id;
}
