import type { Strings } from '../../locales/registry.js';

export const strings = {
  'questions.label': 'Question',
  'questions.count': { one: '{count} question', other: '{count} questions' },
  'questions.done': '{done} of {count} done',
  'questions.tally': '{done} / {count}',
  'questions.right': 'Right!',
  'questions.correction': 'Not quite. The answer is: {right}',
  'questions.goOn': 'OK',
  'questions.help':
    'Answer a question with its buttons, or the keys 1 to 4. Your first answer counts, and a missed question comes back.',
  'questions.grade': '{grade}%',
  'questions.line': '{right} of {count} right at the first try',
  'questions.missed': 'To learn',
  'questions.practise': 'Practise what you missed',
  'questions.practice': 'Practice does not change your grade.',
  'questions.practised': 'Well practised!',
  'questions.back': 'Your result',
  'questions.refused': 'The questions cannot be used, so this game does not count: {reason}.',
} satisfies Strings;
