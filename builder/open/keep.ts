import { pack, sortedJson } from '../project/format.js';
import { published } from '../project/issuing.js';
import { listProjects, referenceTo, saveProject } from '../project/library.js';
import type { Project } from '../project/project.js';

/**
 * Puts a project that has been opened in the library, and returns its id there. It never takes the
 * place of one that is there already, which may hold later work; but one that is the same stands for it.
 */
export async function keepOpened(project: Project): Promise<string> {
  const content = sortedJson(published(pack(project, referenceTo)));
  const twin = (await listProjects()).find(
    (stored) => sortedJson(published(stored.project)) === content,
  );
  return (twin ?? (await saveProject(project))).id;
}
