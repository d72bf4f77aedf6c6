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
  seriesFirstCounts: 'Your first grade counts: {percent}%.',
  seriesRequired: 'Win every game to continue.',
  seriesPassed: 'You have passed.',
  seriesToPass: 'To pass, finish the games and reach a grade of {percent}%.',
  seriesPractice: 'This is practice: your result is not recorded.',
  seriesUnsent: 'The course does not have your earlier grade of {percent}%. Tell your teacher.',
  seriesCourseWaiting:
    'The course does not have your result yet. It is kept on this device: stay here, or open this again later.',
  seriesNoCourse: 'No course was found, so your result is not recorded. You can still play.',
  seriesCourseFailed:
    'The course is not recording your result. You can still play; tell your teacher.',
} satisfies Strings;
