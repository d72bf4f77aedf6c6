/** What each job asks for, in order, and how it is taken away. Every other field and way is folded away. */
import { campaignOf, type Entry, type JobName, type Project } from '../project/project.js';
import type { Words } from './words.js';

export type WayName =
  'send' | 'download' | 'course' | 'block' | 'website' | 'link' | 'iframe' | 'campaign';

interface Job {
  name: string;
  pitch: string;
  /** What one game of several is called. */
  unit: string;
  /** Fields of the whole project. `games` is where the games' own come. */
  fields(project: Project): string[];
  gameFields(entry: Entry, project: Project): string[];
  /** Its own words for some fields. */
  words?: Record<string, Words>;
  ways(project: Project): WayName[];
}

const PUZZLE = ['photo', 'game', 'level'];

const ART: Record<string, string[]> = {
  'snake-game': ['slot-head', 'slot-food'],
  'angel-jumper': ['slot-hero', 'slot-powerup'],
};

const isList = ({ games }: Project): boolean => games.length > 1;

export const JOBS: Record<JobName, Job> = {
  photo: {
    name: 'A puzzle from a photo',
    pitch: 'A jigsaw or tiles, to send or to put on a website.',
    unit: 'Puzzle',
    fields: (project) =>
      isList(project) ? ['title', 'photos', 'levels', 'games'] : ['games', 'title'],
    gameFields: (_, project) => (isList(project) ? ['headline', ...PUZZLE] : PUZZLE),
    ways: () => ['download', 'block'],
  },
  card: {
    name: 'A card',
    pitch: 'They solve your photo, and find your message.',
    unit: 'Puzzle',
    fields: () => ['title', 'games'],
    gameFields: () => ['photo', 'fact', 'level'],
    words: {
      title: ['On the front'],
      fact: ['Your message', 'It shows once the puzzle is solved.'],
    },
    ways: () => ['send'],
  },
  quiz: {
    name: 'A quiz or a lesson',
    pitch: 'Your questions as a game, with a grade for each pupil.',
    unit: 'Game',
    fields: () => ['title', 'games', 'add', 'ask-name'],
    gameFields: ({ rows, sentence }) =>
      sentence ? ['sentence'] : rows ? ['table', 'game', 'photo'] : PUZZLE,
    ways: () => ['download', 'course'],
  },
  calendar: {
    name: 'A calendar',
    pitch: 'A door for each day, with a puzzle behind it.',
    unit: 'Day',
    fields: () => ['title', 'photos', 'schedule', 'levels', 'games'],
    gameFields: () => ['headline', 'photo', 'fact', 'game', 'level'],
    words: { headline: ['Name of this day'] },
    ways: () => ['download', 'website'],
  },
  escape: {
    name: 'An escape room',
    pitch: 'Each puzzle gives the clue that opens the next lock.',
    unit: 'Room',
    fields: () => ['title', 'games', 'photos', 'last-prompt', 'last-code', 'reward'],
    gameFields: (entry, { games }) => [
      'headline',
      ...(entry === games[0] ? [] : ['code-prompt', 'code']),
      ...(entry.sentence ? ['sentence'] : ['photo']),
      'fact',
      'game',
      'level',
    ],
    words: {
      headline: ['Name of this room'],
      fact: ['The clue', 'It shows once this puzzle is solved, and helps with the next lock.'],
      photos: ['Choose photos for the rooms', 'Each one makes a room.'],
      reward: ['What they read when they are out'],
    },
    ways: () => ['download', 'block'],
  },
  brand: {
    name: 'A branded game or a campaign',
    pitch: 'Your logo and colour, with a coupon or a leaderboard.',
    unit: 'Game',
    fields: (project) => [
      'title',
      'games',
      'accent',
      ...(isList(project) ? ['reward'] : ['prize']),
    ],
    gameFields: ({ game, rows }) => [
      'game',
      ...(rows ? ['table'] : []),
      'photo',
      'slot-logo',
      ...(ART[game] ?? ['level']),
    ],
    words: { title: ['Name of the game'] },
    ways: (project) => (campaignOf(project) ? ['campaign'] : ['block', 'website']),
  },
};
