import type { Strings } from '../../locales/registry.js';

export const seriesStrings = {
  seriesPlace: '{place} of {total}',
  seriesDone: '{done} of {total} done',
  seriesNext: 'Next',
  seriesSkip: 'Skip',
  seriesSkipped: 'Skipped',
  seriesAll: 'All games',
  seriesPick: 'Pick a game',
  seriesEnd: 'All done!',
  seriesGrade: 'Grade',
  seriesPercent: '{percent}%',
  seriesStars: 'Stars',
  hintCount: { one: '{count} hint', other: '{count} hints' },
  seriesImprove: 'Only a win without help counts. Pick a game to try it again.',
  seriesRequired: 'Win every game to continue.',
  seriesNoCourse: 'No course was found, so your result is not recorded. You can still play.',
  seriesCourseFailed:
    'The course is not recording your result. You can still play; tell your teacher.',
} satisfies Strings;
