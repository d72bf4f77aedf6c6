/** What the server would refuse of a campaign, in the author's words. */
import { localDate } from '../../src/engine/seed.js';
import { readAttribute } from '../setup/tags.js';
import { codesOf, readAddress } from './campaign.js';
import { isDay } from './days.js';
import { failed, type Check, type Problem } from './problem.js';
import type { Campaign, Project } from './project.js';

const MAX_KEEP_DAYS = 3650;
const MAX_PRIZE_LENGTH = 500;
const MAX_CONSENT_LENGTH = 1000;

export function campaignProblems(
  campaign: Campaign,
  { games: [entry], extras }: Project,
): Problem[] {
  const { opens = '', closes = '', keepDays = '', terms, consent = '' } = campaign;
  const modes = (readAttribute(entry, 'mode') ?? []) as string[];
  const { fault = '' } = campaign.hasCodes ? codesOf(campaign) : {};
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
      [fault, 'codes', fault],
      [
        !campaign.hasCodes && (extras.reward ?? '').length > MAX_PRIZE_LENGTH,
        'reward',
        `Keep the prize to ${MAX_PRIZE_LENGTH} letters.`,
      ],
      [
        consent.length > MAX_CONSENT_LENGTH,
        'consent',
        `Keep this to ${MAX_CONSENT_LENGTH} letters, and give the address of your terms.`,
      ],
      [opens && !isDay(opens), 'campaign-opens', 'That is no day.'],
      [closes && !isDay(closes), 'campaign-closes', 'That is no day.'],
      [closes && closes < opens, 'campaign-closes', 'The last day is before the first.'],
      [
        closes && closes >= opens && closes < localDate(),
        'campaign-closes',
        'The last day has passed.',
      ],
      ...campaign.fields.map(({ label }, at): Check => [
        !label.trim(),
        `ask-${at}`,
        'Say what to ask for, or remove it.',
      ]),
      [
        terms?.trim() && !readAddress(terms),
        'terms',
        'Give a web address, such as shop.example/terms.',
      ],
      [terms?.trim() && !consent.trim(), 'consent', 'Say what players agree to.'],
      [
        keepDays && !(Number.isInteger(days) && days >= 1 && days <= MAX_KEEP_DAYS),
        'keep-days',
        `Give a number of days from 1 to ${MAX_KEEP_DAYS}.`,
      ],
      [!readAddress(campaign.site), 'site', 'Give your website’s address, such as shop.example.'],
      [
        !readAddress(campaign.server),
        'server',
        'Give your Playtags server’s address, such as games.shop.example.',
      ],
    ]),
  ];
}
