/** The projects that this browser keeps. Each file is an entry of its own, so that typing does not write the photos again. */
import { askToPersist, keysUnder, transact } from '../../src/platform/storage.js';
import { fingerprintOf, perAsset } from '../material/assets.js';
import { pack, unpack, type PackedProject } from './format.js';
import { newId, type Project } from './project.js';

/** Where a project is kept, and which save of it a tab has seen. */
export interface Place {
  id: string;
  revision: number;
}

export interface Stored extends Place {
  savedAt: number;
  project: PackedProject;
}

const PROJECTS = '["builder-project"]';
const projectKey = (id: string): string => JSON.stringify(['builder-project', id]);
const fileKey = (id: string, ...mark: string[]): string =>
  JSON.stringify(['builder-file', id, ...mark]);

export const referenceTo = perAsset(({ data }) => fingerprintOf(data));

/** The latest first, and without their files. */
export async function listProjects(): Promise<Stored[]> {
  const { result } = await transact('readonly', (store) => store.getAll(keysUnder(PROJECTS)));
  return (result as Stored[]).sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadProject(
  id: string,
): Promise<{ project: Project; place: Place } | undefined> {
  const range = keysUnder(fileKey(id));
  const requests = await transact('readonly', (store) => [
    store.get(projectKey(id)),
    store.getAllKeys(range),
    store.getAll(range),
  ]);
  const [stored, keys, files] = requests.map(({ result }) => result) as [
    Stored | undefined,
    string[],
    string[],
  ];
  if (!stored) return;
  const project = unpack(stored.project, (mark) => files[keys.indexOf(fileKey(id, mark))]);
  return { project, place: { id, revision: stored.revision } };
}

/** Where another tab has changed or deleted it since, it is kept as a project of its own, so that neither's work is lost. */
export async function saveProject(project: Project, place?: Place): Promise<Place> {
  const files = new Map<string, string>();
  const packed = pack(project, (asset) => {
    const reference = referenceTo(asset);
    files.set(reference, asset.data);
    return reference;
  });
  let saved!: Place;
  await transact('readwrite', (store, after) =>
    after(store.get(projectKey(place?.id ?? '')), (stored?: Stored) => {
      const isOurs = place && stored?.revision === place.revision;
      saved = isOurs ? { ...place, revision: place.revision + 1 } : { id: newId(), revision: 1 };
      store.put(
        { ...saved, savedAt: Date.now(), project: packed } satisfies Stored,
        projectKey(saved.id),
      );
      after(store.getAllKeys(keysUnder(fileKey(saved.id))), (keys) => {
        const wanted = new Map([...files].map(([mark, data]) => [fileKey(saved.id, mark), data]));
        for (const key of keys) if (!wanted.delete(key as string)) store.delete(key);
        for (const [key, data] of wanted) store.put(data, key);
      });
    }),
  );
  if (!place) askToPersist();
  return saved;
}

/** The builder of 1.1.0 kept photos for a week, and is no longer there to drop them. */
export function dropStrayPhotos(): Promise<unknown> {
  return transact('readwrite', (store) => store.delete(keysUnder('["builder"]')));
}

export function deleteProject(id: string): Promise<void> {
  return transact('readwrite', (store) => {
    store.delete(projectKey(id));
    store.delete(keysUnder(fileKey(id)));
  });
}
