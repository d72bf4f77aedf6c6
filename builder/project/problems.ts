/** The mistakes in a project, each with the field that mends it. Any one stops every way out. */
import { readField } from '../../src/engine/field.js';
import { portOf } from '../../src/host/port.js';
import { opensField } from '../../src/wrappers/series/opens-field.js';
import { tableProblems } from '../material/question-table.js';
import { tilesOf } from '../material/sentence.js';
import { roomOf } from '../products/markup.js';
import { passMarkOf } from '../setup/pass-mark.js';
import { attributesOf, isArcade } from '../setup/tags.js';
import { createElement } from '../setup/tree.js';
import { campaignProblems } from './campaign-problems.js';
import { OWN_ATTRIBUTES } from './game-edits.js';
import { failed, type Check, type Problem } from './problem.js';
import {
  campaignOf,
  usedPhoto,
  usedSlotted,
  type Attributes,
  type Entry,
  type Project,
} from './project.js';
import { attributesFor, setupOf } from './to-setup.js';

/** A game's own refusal, without the attribute's name, which the author has never seen. */
function inPlainWords(message: string): string {
  const [, typed, reason, accepts] =
    /^(?:[\w-]+ ?=?(?:"(.*)")?) was refused(?:: (.*?))?\.(?: It accepts (.*)\.)?$/s.exec(message) ??
    [];
  if (!reason && !accepts) return message;
  const subject = typed === undefined ? 'This' : `“${typed}”`;
  return `${subject} does not work here${reason ? `: ${reason}` : ''}.${accepts ? ` Give ${accepts}.` : ''}`;
}

/** The table has checks of its own, so any list will do, and typing in it asks nothing again. */
const SOME_QUESTIONS = 'a | b || c | d';

const answers = new Map<string, Promise<string[]>>();

/** Asks the game itself, which also knows of options that clash. */
async function refusalsOf(tag: string, attributes: Attributes): Promise<string[]> {
  const unseen = { storage: 'none', loading: 'lazy', hidden: '' };
  const element = createElement({ tag, attributes: { ...attributes, ...unseen } });
  const messages: string[] = [];
  element.addEventListener('error', (event) => {
    messages.push((event as unknown as CustomEvent<{ message: string }>).detail.message);
  });
  document.body.append(element);
  // What clashes with questions is known only to their own rules, which come when the game wakes.
  if (attributes.questions) await portOf(element)!.wake();
  await new Promise((resolve) => setTimeout(resolve));
  element.remove();
  return messages;
}

async function askGame(entry: Entry): Promise<Problem[]> {
  const rules = Object.entries(attributesFor(entry)).filter(
    ([name]) => ![...OWN_ATTRIBUTES, 'sprite', 'autostart'].includes(name),
  );
  const attributes = {
    ...Object.fromEntries(rules),
    ...(entry.rows && { questions: SOME_QUESTIONS }),
  };
  const key = JSON.stringify([entry.game, attributes]);
  if (!answers.has(key)) answers.set(key, refusalsOf(entry.game, attributes));
  const messages = await answers.get(key)!;
  return messages.map((message) => {
    const [name] = /^[\w-]*/.exec(message)!;
    const field = name === 'words' && entry.sentence ? 'sentence' : name;
    return {
      field: attributesOf(entry.game).includes(name) ? field : 'size',
      text: inPlainWords(message),
    };
  });
}

async function gameProblems(entry: Entry): Promise<Problem[]> {
  const { rows, sentence } = entry;
  const lost = (name: string): string => `“${name}” is missing. Choose it again, or remove it.`;
  const own = failed([
    [usedPhoto(entry)?.data === '', 'photo', lost(entry.photo?.name ?? '')],
    ...usedSlotted(entry).map(({ slot, asset }): Check => [
      !asset.data,
      `slot-${slot}`,
      lost(asset.name),
    ]),
    [
      sentence && tilesOf(sentence).length < 2,
      'sentence',
      'Type at least two words, or part the word into tiles.',
    ],
  ]);
  for (const { row, column, text, lacksIn } of rows ? tableProblems(rows) : []) {
    const awaits = lacksIn && (lacksIn === 'row' ? `cell-${row}-` : 'cell-');
    own.push({ field: `cell-${row}-${column}`, text, awaits });
  }
  // The game would only say the same again.
  return own.length ? own : askGame(entry);
}

const checked = new WeakMap<Entry, Promise<Problem[]>>();

function doorProblems({ attributes }: Entry): Problem[] {
  let refusal = '';
  readField('opens', opensField, attributes.opens, (message) => (refusal = message));
  return failed([
    [refusal, 'opens', inPlainWords(refusal)],
    [
      attributes['code-prompt']?.trim() && !attributes.code?.trim(),
      'code',
      'The lock has a question, and needs its answer.',
    ],
  ]);
}

function wholeProblems(project: Project): Problem[] {
  const { job, games, extras } = project;
  const [setup, campaign] = [setupOf(project), campaignOf(project)];
  const [{ game, attributes, rows, fact }] = games;
  const isAlone = games.length === 1;
  const hasPrize = campaign?.hasCodes || extras.reward?.trim();
  const isEndless = isAlone && isArcade(game) && !attributes.goal && !rows;
  const { problem: badPassMark = '' } = passMarkOf(setup);
  const ofFirst = failed([
    [isEndless && hasPrize, 'goal', 'Give the score that wins, or nobody gets the prize.'],
    [job === 'card' && !fact?.trim(), 'fact', 'Write your message.'],
  ]);
  const lacksAnswer = !isAlone && extras['last-prompt']?.trim() && !extras['last-code']?.trim();
  return [
    ...ofFirst.map((problem) => ({ ...problem, at: 0 })),
    ...failed([
      [badPassMark, 'pass', badPassMark],
      [roomOf(setup).problem, 'room-server', 'Give a web address, such as games.example.'],
      [lacksAnswer, 'last-code', 'The last lock has a question, and needs its answer.'],
      [
        isAlone && job === 'calendar',
        'photos',
        'A calendar needs at least two days. Add another photo.',
      ],
      [
        isAlone && job === 'escape',
        'photos',
        'An escape room needs at least two rooms. Add another photo.',
      ],
    ]),
    ...(campaign ? campaignProblems(campaign, project) : []),
  ];
}

export async function problemsOf(project: Project): Promise<Problem[]> {
  const { games } = project;
  const ofGames = games.map(async (entry, at) => {
    if (!checked.has(entry)) checked.set(entry, gameProblems(entry));
    const doors = games.length > 1 ? doorProblems(entry) : [];
    return [...(await checked.get(entry)!), ...doors].map((problem) => ({ ...problem, at }));
  });
  return [...(await Promise.all(ofGames)).flat(), ...wholeProblems(project)];
}
