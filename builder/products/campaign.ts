/** A campaign's tag, and the server's settings for it. */
import Papa from 'papaparse';
import { attributeName } from '../../src/engine/field.js';
import type { GameRecord } from '../../src/engine/record.js';
import { codesOf, readAddress } from '../project/campaign.js';
import { addDays, startOfDay } from '../project/days.js';
import type { Campaign } from '../project/project.js';
import type { Setup } from '../setup/setup.js';
import { isArcade } from '../setup/tags.js';
import { createElement, treeOf, type Tree } from '../setup/tree.js';
import type { Files } from './zip.js';

export const CONTEST = 'playtags-contest';

/** The server decides these, besides the rules. */
const TAKEN_OVER = ['size', 'choices', 'seed', 'storage-key', 'upload'];
/** Everyone plays one board, whatever their screen. */
const SNAKE_BOARD = '16';
const CODES_FILE = 'codes.csv';

/** Deals the game out of sight, to learn its rules as the server reads them. */
export async function recordOf({ game: tag, attributes }: Setup): Promise<GameRecord> {
  const size = attributes.size?.trim().toLowerCase() === 'fit' ? SNAKE_BOARD : attributes.size;
  const style = 'position: fixed; top: 0; width: 40rem; visibility: hidden';
  const unseen = { size, style, storage: 'none', loading: 'eager', autostart: false } as const;
  const game = createElement({ tag, attributes: { ...attributes, ...unseen } });
  const isDealt = new Promise((resolve, reject) => {
    game.addEventListener('ready', resolve);
    game.addEventListener('error', () =>
      reject(new Error('The game’s picture could not be loaded.')),
    );
  });
  document.body.append(game);
  try {
    await isDealt;
    return (game as HTMLElement & { save(): GameRecord }).save();
  } finally {
    game.remove();
  }
}

/** A jigsaw's grid is written out, since the server cannot see the picture that `pieces` follows. */
function optionsOf({ options, setup }: GameRecord): Record<string, unknown> {
  const { cols, rows } = setup as { cols?: number; rows?: number };
  const all = Object.entries<unknown>({ ...options, ...(cols && { pieces: null, cols, rows }) });
  return Object.fromEntries(all.filter(([, value]) => value !== false && `${value ?? ''}`));
}

function formOf({ fields, consent, terms, keepDays }: Campaign): object | undefined {
  if (!fields.length && !consent?.trim()) return;
  // The owner's CSV heads its columns with the names.
  const named = fields.map((field, at) => {
    const isOnly =
      field.type !== 'text' && fields.findIndex(({ type }) => type === field.type) === at;
    return { name: isOnly ? field.type : `answer-${at + 1}`, ...field };
  });
  return {
    fields: named,
    consent: consent?.trim() ? { text: consent, link: readAddress(terms)?.href } : undefined,
    keepDays: keepDays ? +keepDays : undefined,
  };
}

/** The server's settings, and the codes that they name. */
export function serverFiles(campaign: Campaign, setup: Setup, record: GameRecord): Files {
  const { name, site, opens, closes, timeZone, hasCodes } = campaign;
  // The game goes on past the score that wins, so that the leaders do not all tie.
  const { goal: score, ...options } = optionsOf(record);
  const [text, codes] = [setup.extras.reward?.trim(), hasCodes ? codesOf(campaign).codes : []];
  const prize = hasCodes ? { codes: codes.length ? CODES_FILE : true } : text && { text };
  const contest = {
    game: record.game,
    options,
    rank: isArcade(record.game) ? 'score' : 'moves',
    opens: opens ? startOfDay(opens, timeZone) : undefined,
    closes: closes ? startOfDay(addDays(closes, 1), timeZone) : undefined,
    timeZone,
    prize: prize ? { ...prize, score } : undefined,
    form: formOf(campaign),
  };
  const { origin, hostname } = readAddress(site)!;
  // Owners name their site with or without "www", whichever of the two it is served at.
  const twin = origin.replace(/\/\/(www\.)?/, (_, www) => (www ? '//' : '//www.'));
  const origins = /\.\p{L}+$/u.test(hostname) ? [origin, twin] : [origin];
  return {
    'playtags.config.json': JSON.stringify({ origins, contests: { [name!]: contest } }, null, 2),
    ...(codes.length && { [CODES_FILE]: Papa.unparse([['code'], ...codes.map((code) => [code])]) }),
  };
}

export function contestTree({ name, server }: Campaign, setup: Setup, record: GameRecord): Tree {
  // A reward would be in the page's source, which a prize never is.
  const { reward: _reward, 'ask-name': _askName, ...extras } = setup.extras;
  const game = treeOf({ ...setup, extras });
  for (const name of [...Object.keys(record.options).map(attributeName), ...TAKEN_OVER])
    delete game.attributes![name];
  const { lang, dir, style, ...attributes } = game.attributes!;
  const { origin, pathname } = readAddress(server)!;
  return {
    tag: CONTEST,
    attributes: { server: origin + pathname.replace(/\/$/, ''), contest: name, lang, dir, style },
    children: [{ ...game, attributes }],
  };
}
