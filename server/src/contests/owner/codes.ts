/** Codes that the owner pastes or uploads. The page sends the list twice: to see it, and to add it. */
import { Refusal } from '../../refusal.js';
import { Doubt, parseCodeList, type CodeList, type Column } from '../code-list.js';
import type { Contest } from '../contest.js';
import { MAX_CODES, type CodesPreview } from './api.js';

const SHOWN = 5;
const MAX_CHOICES = 50;

export interface Upload {
  text: string;
  /** The owner's choice, if they have made one. */
  column?: Column;
}

function parse({ settings: { prize } }: Contest, { text, column }: Upload): CodeList {
  if (column !== undefined) return parseCodeList(text, column);
  try {
    return parseCodeList(text, prize!.column);
  } catch (error) {
    // The config's column is that of an export, which a pasted list does not have.
    if (error instanceof Doubt && prize!.column) return parseCodeList(text);
    throw error;
  }
}

function readUpload(contest: Contest, upload: Upload): CodeList | Doubt {
  if (!contest.settings.prize?.codes)
    throw new Refusal(409, 'codes', 'This contest gives no codes: its config has no prize.codes.');
  try {
    const list = parse(contest, upload);
    if (list.codes.length <= MAX_CODES) return list;
    throw new Error(`it has over ${MAX_CODES.toLocaleString('en')} codes. Add it in parts.`);
  } catch (error) {
    if (error instanceof Doubt && upload.column === undefined) return error;
    throw new Refusal(422, 'codes', `This list cannot be used: ${(error as Error).message}`);
  }
}

export async function previewCodes(contest: Contest, upload: Upload): Promise<CodesPreview> {
  const list = readUpload(contest, upload);
  if (list instanceof Doubt) return { cells: list.row.cells.slice(0, MAX_CHOICES) };
  const { codes, cells, column, hasHeading } = list;
  const fresh = await contest.prizes.codes.countNew(contest.db, codes);
  return {
    cells: cells.slice(0, Math.max(MAX_CHOICES, column + 1)),
    found: { column, hasHeading, first: codes.slice(0, SHOWN), count: codes.length, fresh },
  };
}

/** Resolves to how many codes were new, and how many winners who waited got one. */
export async function addCodes(
  contest: Contest,
  upload: Upload,
): Promise<{ added: number; paid: number }> {
  const { db, prizes, calendar } = contest;
  const list = readUpload(contest, upload);
  if (list instanceof Doubt)
    throw new Refusal(422, 'codes', `Choose the column of the codes: ${list.message}`);
  let added = 0;
  const paid = await prizes.settle(db, calendar.today, async (transaction) => {
    added = await prizes.codes.countNew(transaction, list.codes);
    await prizes.codes.add(transaction, list.codes, 'owner');
  });
  return { added, paid };
}

/** Takes back a wrong list: all that were added here, and have not been given. */
export async function removeCodes({ db, prizes, calendar }: Contest): Promise<{ removed: number }> {
  let removed = 0;
  await prizes.settle(db, calendar.today, async (transaction) => {
    removed = await prizes.codes.clear(transaction, 'owner');
  });
  return { removed };
}
