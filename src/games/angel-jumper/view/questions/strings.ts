import type { Strings } from '../../../../kit/view.js';

export const strings = {
  'jumper.ask.tagline': 'Climb to the answers, and jump on the right one!',
  'jumper.ask.help':
    'Climb to the row of answers. It is safe there, so take your time. Stop under an answer to jump on it, or tap it.\nThe right one throws you high, and a wrong one breaks. A fall only costs points, and you never need to steer to answer.',
  'jumper.ask.keys': 'Stop under your answer, or click it',
  'jumper.ask.touch': 'Tap your answer',
  'jumper.ask.letGo': 'Let go',
  'jumper.ask.under': 'Under {answer}. Stay to jump.',
} satisfies Strings;
