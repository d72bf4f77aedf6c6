import type { Strings } from '../../../../kit/view.js';

export const strings = {
  'match.title': 'Match the pairs',
  'match.tagline': 'Put each answer beside its question, then press Check.',
  'match.help':
    'Drag an answer to its question, or tap one and then the other. When all are in place, press Check.\n' +
    'Your first Check counts. Right answers then stay put, and you mend the others.\n' +
    'The arrow keys move the cursor. Enter or Space picks an answer up, and swaps it. Shift with an arrow swaps at once. C checks, Z undoes, and B reads the board to a screen reader.',
  'match.check': 'Check',
  'match.mend': '{right} of {count} right. Move the others, then check again.',
  'match.allRight': 'All correct!',
  'match.next': 'Next questions.',
  'match.unchanged': 'Move an answer first.',
  'match.untouched': 'Nothing moved yet. If all is right, press Check again.',
  'match.board': 'Questions and answers',
  'match.pair': '{question}: {answer}.',
  'match.spare': 'Spare',
  'match.wrong': 'Wrong.',
  'match.rightAnswer': 'Right answer:',
} satisfies Strings;
