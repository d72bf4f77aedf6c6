import { isHandedIn, pageKeyOf } from '../../platform/automatic-key.js';

/** What the author's attributes, and the pupil's name, say of storage. */
export interface StorageSettings {
  /** Null where the series keeps nothing in this browser. */
  key: string | null;
  isAutomatic: boolean;
  /** Set by `storage="none"`, which holds for its games too. */
  isForbidden: boolean;
  isScorm: boolean;
  /** Where names are asked: the pupil's key, or null until there is a pupil. */
  pupil?: string | null;
  /** As the pupil wrote it. */
  name?: string;
}

type Series = HTMLElement & {
  storage: string;
  storageKey: string | null;
  report: string;
  name: string | null;
  required: boolean;
};

export function storageSettingsOf(
  series: Series,
  internals: ElementInternals,
  before?: StorageSettings,
): StorageSettings {
  const [isForbidden, isScorm] = [series.storage === 'none', series.report === 'scorm'];
  const mayTakePageKey = !isScorm && !isHandedIn(series, internals);
  const pageKey = (): string | null =>
    series.isConnected ? pageKeyOf(series) : before?.isAutomatic ? before.key : null;
  const key = isForbidden ? null : (series.storageKey ?? (mayTakePageKey ? pageKey() : null));
  return { key, isAutomatic: key !== null && series.storageKey === null, isForbidden, isScorm };
}

/** The name that one player's progress is stored under. */
export function storedKeyOf({ key, pupil }: StorageSettings): string | null {
  if (pupil === undefined) return key;
  return key && pupil && `${key} ${pupil}`;
}
