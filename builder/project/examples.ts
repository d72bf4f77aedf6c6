/** The working example that each job opens as. */
import { localDate } from '../../src/engine/seed.js';
import { toDataUrl } from '../../src/platform/data-url.js';
import { nameFromFile, type Asset } from '../material/assets.js';
import type { Rows } from '../material/question-table.js';
import { readSiteFile } from '../site-files.js';
import { addDays } from './days.js';
import { newEntry, withLevel } from './game-edits.js';
import {
  newId,
  type Attributes,
  type Campaign,
  type Entry,
  type JobName,
  type Project,
} from './project.js';

const TEXTS = {
  card: 'Happy birthday!',
  message:
    'Dear Gran,\n\nYou found it! Have a wonderful day, with plenty of cake.\n\nLove from all of us',
  quiz: 'Animals in French',
  calendar: 'A puzzle a day',
  escape: 'Locked in the library',
  firstRoom: 'The reading room',
  firstClue: 'The clock stopped just after eight.',
  secondRoom: 'The map room',
  secondLock: 'At what hour did the clock stop?',
  secondCode: '8 | eight',
  secondClue: 'Something squeaks. Look closely at the picture.',
  lastLock: 'How many mice are in the map room?',
  lastCode: '5 | five',
  escaped: 'The door swings open. You are free!',
  brand: 'Bean Run',
  prize: 'Show the code BEAN10 for 10% off.',
};

const QUESTIONS: Rows = [
  ['le chat', 'the cat'],
  ['le chien', 'the dog'],
  ['la vache', 'the cow'],
  ['le cheval', 'the horse'],
];

const DOORS = ['robin', 'snowman', 'cocoa', 'fox', 'gingerbread', 'penguin'];
const ART = {
  logo: 'Little Bean',
  head: 'coffee cup',
  food: 'bean',
  hero: 'coffee cup',
  powerup: 'bean',
};

export const isExampleText = (text?: string): boolean => Object.values(TEXTS).includes(text!);

/** Whether the table is still the example's. The author's own list may well hold one of its rows. */
export const isExampleTable = (rows: Rows): boolean => `${rows}` === `${QUESTIONS}`;

async function picture(path: string): Promise<Asset> {
  const blob = new Blob([await readSiteFile(`pictures/${path}.svg`)], { type: 'image/svg+xml' });
  return { name: `${path.split('/').pop()}.svg`, data: await toDataUrl(blob), isExample: true };
}

async function jigsaw(path: string, attributes: Attributes = {}, fact?: string): Promise<Entry> {
  return newEntry('jigsaw-board', { photo: await picture(path), attributes, fact });
}

const door = (name: string, at: number): Promise<Entry> =>
  jigsaw(`calendar/${name}`, { headline: nameFromFile(name)!, opens: addDays(localDate(), at) });

const EXAMPLES: Record<JobName, () => Promise<Pick<Project, 'extras' | 'games'>>> = {
  photo: async () => ({ extras: {}, games: [withLevel(await jigsaw('owl'), 1)] }),
  card: async () => ({
    extras: { title: TEXTS.card },
    games: [await jigsaw('calendar/parcels', {}, TEXTS.message)],
  }),
  quiz: async () => ({
    extras: { title: TEXTS.quiz, 'ask-name': '' },
    games: [newEntry('snake-game', { rows: QUESTIONS })],
  }),
  calendar: async () => ({
    extras: { title: TEXTS.calendar, order: 'any' },
    games: await Promise.all(DOORS.map(door)),
  }),
  escape: async () => ({
    extras: {
      title: TEXTS.escape,
      'last-prompt': TEXTS.lastLock,
      'last-code': TEXTS.lastCode,
      reward: TEXTS.escaped,
      // Whoever opens the last lock is out, however many hints they took.
      pass: '0',
    },
    games: await Promise.all([
      jigsaw('escape/reading-room', { headline: TEXTS.firstRoom }, TEXTS.firstClue),
      jigsaw(
        'escape/map-room',
        { headline: TEXTS.secondRoom, 'code-prompt': TEXTS.secondLock, code: TEXTS.secondCode },
        TEXTS.secondClue,
      ),
    ]),
  }),
  async brand() {
    const slotted = await Promise.all(
      Object.entries(ART).map(async ([slot, alt]) => ({
        slot,
        alt,
        asset: await picture(`bean-${slot}`),
      })),
    );
    const attributes = { size: 'fit', goal: '100' };
    return {
      extras: { title: TEXTS.brand, reward: TEXTS.prize, accent: '#7b4022' },
      games: [newEntry('snake-game', { attributes, slotted })],
    };
  },
};

export async function exampleOf(job: JobName): Promise<Project> {
  return { key: newId(), job, ...(await EXAMPLES[job]()) };
}

export function newCampaign(): Campaign {
  return {
    isOn: true,
    opens: localDate(),
    closes: addDays(localDate(), 13),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    fields: [{ label: 'Your email', type: 'email', required: true }],
    consent: 'You may write to me if I win.',
  };
}
