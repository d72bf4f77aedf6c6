/** What the server would refuse of a campaign, in the author's words. */
import { readField } from '../../src/engine/field.js';
import { serverField } from '../../src/wrappers/server-field.js';
import { readAttribute } from '../setup/tags.js';
import { isDay, today } from './days.js';
import { failed, type Check, type Problem } from './problem.js';
import type { Campaign, Entry } from './project.js';

export const MAX_ENTRY_FIELDS = 8;
const MAX_KEEP_DAYS = 3650;

/** A whole address, however much of it was typed. */
export function addressOf(typed = ''): URL | undefined {
  const [page, rest] = typed.trim().split(/(?=[?#])(.*)/s);
  const address = readField('server', serverField, page, () => {});
  // One word is a name, and no address.
  return /^http.*\/\/(localhost|.+[.:])/.test(address ?? '')
    ? new URL(address + (rest ?? ''))
    : undefined;
}

/** One on each line, as a spreadsheet's column pastes. Its heading is no code. */
export function codesOf({ codes = '' }: Campaign): string[] {
  const lines = codes.split('\n').map((line) => line.trim());
  return [...new Set(lines)].filter(
    (line) => line && !/^((coupon|discount|promo|voucher) ?)?(codes?|coupons?)$/i.test(line),
  );
}

export function campaignProblems(campaign: Campaign, entry: Entry): Problem[] {
  const { opens = '', closes = '', keepDays = '', terms, consent } = campaign;
  const modes = (readAttribute(entry, 'mode') ?? []) as string[];
  const crowded = campaign.hasCodes && codesOf(campaign).find((code) => /[\t,;]/.test(code));
  const ofGame = failed([
    [
      entry.rows,
      'cell-0-0',
      'A campaign cannot have questions, since every player is sent the answers.',
    ],
    [
      modes.includes('duel') && !modes.includes('rival'),
      'mode',
      'A campaign is for one player at a time.',
    ],
    [
      modes.includes('zen') && !entry.attributes['time-limit'],
      'time-limit',
      'With no crashes, a campaign needs a time limit.',
    ],
  ]);
  const days = +keepDays;
  return [
    ...ofGame.map((problem) => ({ ...problem, at: 0 })),
    ...failed([
      [crowded, 'codes', `“${crowded}” is more than one code. Put each on a line of its own.`],
      [opens && !isDay(opens), 'campaign-opens', 'That is no day.'],
      [closes && !isDay(closes), 'campaign-closes', 'That is no day.'],
      [closes && closes < opens, 'campaign-closes', 'The last day is before the first.'],
      [
        closes && closes >= opens && closes < today(),
        'campaign-closes',
        'The last day has passed.',
      ],
      ...campaign.fields.map(({ label }, at): Check => [
        !label.trim(),
        `ask-${at}`,
        'Say what to ask for, or remove it.',
      ]),
      [
        terms?.trim() && !addressOf(terms),
        'terms',
        'Give a web address, such as shop.example/terms.',
      ],
      [terms?.trim() && !consent?.trim(), 'consent', 'Say what players agree to.'],
      [
        keepDays && !(Number.isInteger(days) && days >= 1 && days <= MAX_KEEP_DAYS),
        'keep-days',
        `Give a number of days from 1 to ${MAX_KEEP_DAYS}.`,
      ],
      [!addressOf(campaign.site), 'site', 'Give your website’s address, such as shop.example.'],
      [
        !addressOf(campaign.server),
        'server',
        'Give your Playtags server’s address, such as games.shop.example.',
      ],
    ]),
  ];
}
