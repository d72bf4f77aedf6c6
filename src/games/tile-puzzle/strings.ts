import type { Strings } from '../../kit/view.js';

export const tileStrings = {
  'tile.title': 'Tile puzzle',
  'tile.tagline': 'Swap the tiles to mend the picture.',
  'tile.help':
    'Drag a tile onto another to swap them, or tap one and then the other.\n' +
    'The arrow keys move the cursor. Enter or Space picks a tile up, and swaps it. Shift with an arrow swaps at once. B reads the board to a screen reader.',
  'tile.helpNeighbors': 'Only tiles side by side can swap.',
  'tile.helpRotate': 'To turn a tile, tap it again once it is picked, right-click it, or press R.',
  'tile.helpLock': 'A tile that is right stays put.',
  'tile.par': 'Par',
  'tile.preview': 'Look closely: {seconds}',
  'tile.home': 'Tile {tile}, {place}. In place.',
  'tile.away': 'Tile {tile}, {place}. Belongs in {home}.',
  'tile.turned': 'Tile {tile}, {place}.',
  'tile.turns': { one: 'Needs {count} turn.', other: 'Needs {count} turns.' },
  'tile.picked': 'Picked up tile {tile}.',
  'tile.taglineWords': 'Swap the tiles to put them in order.',
  'tile.word': '{word}, {place}.',
  'tile.pickedWord': 'Picked up: {word}.',
  'tile.putBack': 'Put back.',
  'tile.locked': 'That tile is locked.',
  'tile.left': { one: '{count} tile to go.', other: '{count} tiles to go.' },
  'tile.marked': 'The numbered tiles are not right yet.',
  'tile.hintSwap': 'Swap the marked tiles.',
  'tile.hintTurn': 'Turn the marked tile.',
  'tile.hintCell': 'Marked: {place}.',
} satisfies Strings;
