import type { Strings } from '../../../../kit/view.js';

export const trayStrings = {
  'jigsaw.red': 'Red',
  'jigsaw.orange': 'Orange',
  'jigsaw.yellow': 'Yellow',
  'jigsaw.green': 'Green',
  'jigsaw.blue': 'Blue',
  'jigsaw.purple': 'Purple',
  'jigsaw.pink': 'Pink',
  'jigsaw.brown': 'Brown',
  'jigsaw.white': 'White',
  'jigsaw.grey': 'Grey',
  'jigsaw.black': 'Black',
  'jigsaw.trayName': 'Name of a new tray',
  'jigsaw.addTray': 'Add a tray',
  'jigsaw.emptyTray': 'Empty this tray onto the table',
  'jigsaw.removeTray': 'Remove this tray',
  'jigsaw.earlier': 'Earlier pieces',
  'jigsaw.later': 'Later pieces',
  'jigsaw.earlierTrays': 'Earlier trays',
  'jigsaw.laterTrays': 'Later trays',
} satisfies Strings;
