import { plain } from '../../engine/fields.js';
import { hashText } from '../../engine/random.js';

const bare = (text: string): string => plain(text).replace(/[\s\p{Cf}]/gu, '');

/** What must be typed to open a game, or the end of a series. */
export class Lock {
  readonly #codes: string[];

  /** `owner` tells it from another lock with the same code. */
  constructor(
    private readonly owner: string,
    code: string,
    readonly prompt: string | null,
  ) {
    this.#codes = code.normalize('NFKC').split('|').map(bare).filter(Boolean);
  }

  get isNumeric(): boolean {
    return this.#codes.every((code) => /^\d+$/.test(code));
  }

  /** It stays open for as long as the code that opened it is still a right one. */
  isOpenedBy(marks: string[] = []): boolean {
    return !this.#codes.length || this.#codes.some((code) => marks.includes(this.#markOf(code)));
  }

  /** What to remember, if the text is a right code. */
  try(typed: string): string | undefined {
    // Unlike dropping the marks, this also takes o for ø, ss for ß, and any script's digits.
    const { compare } = new Intl.Collator('en', { sensitivity: 'base' });
    const code = this.#codes.find((code) => !compare(code, bare(typed)));
    return code && this.#markOf(code);
  }

  /** It is stored, so it must stay the same in every release. */
  #markOf(code: string): string {
    return (hashText(`${this.owner} ${code}`, 1) >>> 0).toString(36);
  }
}
