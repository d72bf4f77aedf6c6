import type { Puzzle, PuzzleTypes } from '../../engine/puzzle.js';
import { localDate } from '../../engine/seed.js';
import { chooseRecord, downloadRecord } from '../../platform/record-file.js';
import type { Context } from '../context.js';
import type { PuzzleView } from './definition.js';

/** Saves the game as a file that is named after the puzzle and the date, and that knows its picture. */
export function saveToFile<T extends PuzzleTypes>(context: Context<T, Puzzle<T>>): void {
  const { element, dealer } = context;
  const words = [context.content().label, element.storageKey, localDate()].join(' ');
  const name = words.match(/[\p{L}\p{M}\p{N}]+/gu)!.join('-');
  const record = { ...element.save(), picture: dealer.picture!.identity!.mark };
  downloadRecord(
    JSON.stringify(record),
    name.length > 80 ? `${name.slice(0, 69)}-${localDate()}` : name,
  );
}

/** Opens a file of this puzzle. Where its picture cannot be known, the player is asked. */
export function openFromFile<T extends PuzzleTypes>(
  context: Context<T, Puzzle<T>>,
  view: PuzzleView<T>,
): void {
  const { session, dealer, dialogs, t } = context;
  chooseRecord(context.element, (json) => {
    const game = context.importRecord(json);
    if (!game || view.fitsPicture?.(game) === false) return context.notify(t('badFile'));
    const { picture } = JSON.parse(json.trim()) as { picture?: unknown };
    const isSame = dealer.picture!.identity?.isSame(picture);
    const run = (): void => session.restore(game);
    if (isSame) run();
    else if (isSame === false) context.notify(t('otherPicture'));
    else
      dialogs.open({
        title: t('samePicture'),
        text: t('samePictureText'),
        label: t('openFile'),
        run,
      });
  });
}
