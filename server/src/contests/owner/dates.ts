import { z } from 'zod';
import { Refusal } from '../../refusal.js';
import type { Calendar, Dates } from '../calendar.js';

const moment = z.int().min(1).max(Date.UTC(9999, 0)).nullable().optional();
const sentDates = z.strictObject({ opens: moment, closes: moment });

function refuse(message: string): never {
  throw new Refusal(422, 'dates', message);
}

/** Changes only the dates that are sent, so that two owners do not undo each other. */
export async function changeDates(calendar: Calendar, sent: unknown): Promise<Partial<Dates>> {
  const { data: change } = sentDates.safeParse(sent);
  if (!change) refuse('Give "opens" or "closes" as milliseconds since 1970, or as null.');
  // A slip in the year would otherwise end the form's keepDays at once.
  if (change.closes && change.closes <= Date.now())
    refuse('That closing time has passed. Choose a later one, or press Close now.');
  const { opens, closes } = { ...(await calendar.read()), ...change };
  if (opens && closes && opens >= closes) refuse('The contest would close before it opens.');
  await calendar.change(change);
  return change;
}

/** Resolves to whether it was still to close. One that has closed keeps its date. */
export async function closeNow(calendar: Calendar): Promise<boolean> {
  const closes = Date.now();
  if ((await calendar.read(closes)).status === 'closed') return false;
  await calendar.change({ closes });
  return true;
}
