import type { Strings } from '../../kit/view.js';

export const slidingStrings = {
  'sliding.title': 'Sliding puzzle',
  'sliding.tagline': 'Slide the tiles into order.',
  'sliding.help':
    'Tap or drag a tile in line with the gap to slide it, or swipe anywhere. The gap ends up last.\n' +
    'An arrow key slides a tile that way into the gap; with Shift, the whole line. B reads the board to a screen reader.',
  'sliding.fewest': 'Best possible',
  'sliding.perfect': 'The fewest moves possible!',
  'sliding.gap': 'gap',
  'sliding.gapAt': 'Gap: {place}.',
  'sliding.slid': '{tiles} {direction}.',
  'sliding.tooLong': 'Too few moves are left: each tile that slides takes one.',
  'sliding.stuck': 'That cannot slide.',
  'sliding.hint': 'Slide {tile} {direction}.',
  'sliding.hintMarked': 'Slide the marked tile {direction}.',
  'sliding.up': 'up',
  'sliding.right': 'right',
  'sliding.down': 'down',
  'sliding.left': 'left',
} satisfies Strings;
