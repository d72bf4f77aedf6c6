import type { Puzzle } from '../../engine/puzzle.js';
import { localDate } from '../../engine/seed.js';
import { download, fileStem } from '../../platform/download.js';
import { chooseRecord } from '../../platform/record-file.js';
import { labelOf } from '../../ui/content.js';
import type { Host } from '../host.js';
import { importRecord } from '../records.js';
import { contentOf } from '../render.js';
import type { PuzzleView } from './definition.js';

/** Saves the game as a file that is named after the puzzle and the date, and that knows its picture. */
export function saveToFile(host: Host<Puzzle>): void {
  const { element, dealer } = host;
  const words = [labelOf(contentOf(host)), element.storageKey, localDate()].join(' ');
  const name = fileStem(words);
  const record = { ...element.save(), picture: dealer.settings.picture!.identity!.mark };
  const short = name.length > 80 ? `${name.slice(0, 69)}-${localDate()}` : name;
  download(JSON.stringify(record), `${short}.json`, 'application/json');
}

/** Opens a file of this puzzle. Where its picture cannot be known, the player is asked. */
export function openFromFile(host: Host<Puzzle>, view: PuzzleView): void {
  const { dealer, dialogs, t } = host;
  chooseRecord(host.element, (json) => {
    const game = importRecord(host, json) as Puzzle | undefined;
    if (!game || view.fitsPicture?.(game) === false)
      return host.frame.messages.notify(t('badFile'));
    const { picture } = JSON.parse(json.trim()) as { picture?: unknown };
    const isSame = dealer.settings.picture!.identity?.isSame(picture);
    const run = (): void => dealer.restore(game);
    if (isSame) run();
    else if (isSame === false) host.frame.messages.notify(t('otherPicture'));
    else
      dialogs.open({
        title: t('samePicture'),
        text: t('samePictureText'),
        label: t('openFile'),
        run,
      });
  });
}
