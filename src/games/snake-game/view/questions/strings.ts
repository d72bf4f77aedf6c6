import type { Strings } from '../../../../kit/view.js';

export const strings = {
  'snake.ask.tagline': 'Eat the right answers.',
  'snake.ask.help':
    'Steer to the right answer with the arrow keys or W A S D. Or swipe, or tap on the side to turn to.\n' +
    'The snake waits while you read. Long answers lie on the field as their letters.\n' +
    'A crash costs points, but never your grade.',
  'snake.ask.keys': 'Steer to the answer, or press its number',
  'snake.ask.touch': 'Swipe to the answer, or tap it above',
} satisfies Strings;
