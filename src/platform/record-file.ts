import { MAX_RECORD_LENGTH } from '../engine/record.js';
import { chooseFile } from './file-input.js';

/** Asks the player for a file, and hands over its text. */
export function chooseRecord(host: Element, opened: (json: string) => void): void {
  // One byte too many is enough for the reader to refuse it.
  chooseFile(host, { accept: '.json' }, (file) => {
    file
      .slice(0, MAX_RECORD_LENGTH + 1)
      .text()
      .then(opened, () => opened(''));
  });
}
