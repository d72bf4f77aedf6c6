import type { Strings } from '../locales/registry.js';

export const storedFeaturesStrings = {
  todaysGame: 'Play today’s game',
  newDay: 'A new day has begun. You can still finish this game.',
  streak: { one: '{count} day in a row', other: '{count} days in a row' },
  otherSave: 'Your other saved game',
  otherSaveFound: 'You have another saved game. Pause to open it.',
  saveUnreadable: 'That saved game cannot be opened here.',
} satisfies Strings;
