import type { Draft } from './draft.js';

/** What the builder's sections may use. */
export interface Editor {
  readonly draft: Draft;
  /** Why the previewed game refused an attribute, by its name. */
  readonly problems: Map<string, string>;
  readonly wordsWarning?: string;
  /** Why a file was refused, by its slot. The photo's is the empty string. */
  readonly fileProblems: Map<string, string>;
  /** The draft has changed. Unless a delay is given, the preview waits for a gap in the typing. */
  edited(delayMs?: number): void;
  takeFiles(files: File[], slot?: string): void;
}
