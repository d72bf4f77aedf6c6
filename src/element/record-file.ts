import { MAX_RECORD_LENGTH } from '../core/record.js';

export function downloadRecord(json: string, name: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${name}.json` }).click();
  // Safari reads the address only after its own prompt.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks the player for a file, and hands over its text. */
export function chooseRecord(opened: (json: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = (): void => {
    // One byte too many is enough for the reader to refuse it.
    const head = input.files![0]?.slice(0, MAX_RECORD_LENGTH + 1);
    head?.text().then(opened, () => opened(''));
  };
  input.click();
}
