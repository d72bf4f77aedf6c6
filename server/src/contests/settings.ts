/** A contest's part of the config file. What the server could not judge fairly is refused. */
import { z } from 'zod';
import { createGame, type GameName } from '../../../src/engine.js';
import { numberSetting, unquote } from '../number-setting.js';
import { formSettings } from './form-settings.js';

const PUZZLES = ['jigsaw-board', 'tile-puzzle', 'sliding-puzzle'] as const;
const ARCADE_GAMES = ['snake-game', 'angel-jumper'] as const;

const keyword = <const Word extends string>(words: readonly Word[]): z.ZodType<Word> =>
  z.string().trim().toLowerCase().pipe(z.enum(words));

const moment = z.string().transform((typed, context) => {
  const text = typed
    .trim()
    .replace(' ', 'T')
    .replace(/([+-]\d\d)(\d\d)$/, '$1:$2');
  const isWhole = z.iso
    .datetime({ offset: true })
    .safeParse(text.replace(/(T\d\d:\d\d)(?!:)/, '$1:00'));
  if (isWhole.success) return Date.parse(isWhole.data);
  context.addIssue(`"${typed}" needs a date, a time and an offset: "2027-04-01T00:00:00+02:00"`);
  return z.NEVER;
});

const timeZone = z
  .string()
  .trim()
  .superRefine((name, context) => {
    try {
      new Intl.DateTimeFormat('en', { timeZone: name });
    } catch {
      context.addIssue(`"${name}" is no time zone such as "Europe/Paris"`);
    }
  });

const text = z.string().trim().min(1).max(500);
const prize = z.preprocess(
  (typed) => (typeof typed === 'string' ? { text: typed } : typed),
  z
    .strictObject({
      text: text.optional(),
      codes: z.union([text, z.literal(true)], 'give the name of a file, or true').optional(),
      column: text.optional(),
      score: z.preprocess(unquote, z.int().min(1)).optional(),
      perAddress: numberSetting(z.int().min(1), 3),
    })
    .refine(({ text, codes }) => !text !== !codes, 'give either "text" or "codes"'),
);

const typed = z.strictObject({
  game: keyword([...PUZZLES, ...ARCADE_GAMES]),
  options: z.record(z.string(), z.unknown()).default({}),
  rank: keyword(['score', 'moves', 'time']),
  seeds: keyword(['own', 'daily']).default('own'),
  opens: moment.optional(),
  closes: moment.optional(),
  timeZone: timeZone.default('UTC'),
  prize: prize.optional(),
  form: formSettings.optional(),
});

export type ContestSettings = z.output<typeof typed>;

export const isPuzzle = (game: GameName): boolean => PUZZLES.some((name) => name === game);

/** The options as a record holds them. Hints are off unless the owner allows some. */
function resolveOptions({ game, options }: ContestSettings): Record<string, unknown> {
  // An owner may copy an attribute's name, such as time-limit.
  const named = Object.entries(options).map(([name, value]) => [
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    value,
  ]);
  if ('seed' in options) throw new RangeError('the server deals the seeds: see "seeds"');
  const given = { ...(isPuzzle(game) && { hints: 0 }), ...Object.fromEntries(named) };
  return { ...createGame(game, { ...given, seed: 'a' }).save().options };
}

function unfairness(settings: ContestSettings): string | undefined {
  const { game, options, rank, seeds, prize, opens = -Infinity, closes = Infinity } = settings;
  const modes = (options.mode ?? []) as string[];
  const needsGoal = !isPuzzle(game) && !options.goal;
  const faults: [unknown, string][] = [
    [options.questions, 'a contest cannot have questions, since every player is sent the answers'],
    [opens >= closes, 'it closes before it opens'],
    [
      game === 'jigsaw-board' && !(options.cols && options.rows),
      'a jigsaw needs options.size, such as "6x4": with "pieces", the count depends on the picture',
    ],
    [
      isPuzzle(game) && rank === 'score',
      "a puzzle's score holds the player's own clock: rank it by moves or time",
    ],
    [
      rank === 'time' && (seeds === 'daily' || options.board),
      'a deal that everyone knows can be practised, so it cannot be ranked by time',
    ],
    [needsGoal && rank !== 'score', `to rank by ${rank}, the game needs options.goal`],
    [needsGoal && prize && !prize.score, 'a prize needs a win: give prize.score, or options.goal'],
    [isPuzzle(game) && prize?.score, "a puzzle's prize is won by solving it: remove prize.score"],
    [options.goal && prize?.score, 'prize.score takes the place of options.goal: remove one'],
    [modes.includes('duel') && !modes.includes('rival'), 'a duel has two players, and one entry'],
    [
      needsGoal && modes.includes('zen') && !options.timeLimit,
      'zen never ends without options.goal or options.timeLimit',
    ],
  ];
  return faults.find(([isSo]) => isSo)?.[1];
}

const contestSettings = typed.transform((settings, context) => {
  try {
    const resolved = { ...settings, options: resolveOptions(settings) };
    const fault = unfairness(resolved);
    if (!fault) return resolved;
    context.addIssue(fault);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    context.addIssue({ code: 'custom', path: ['options'], message: error.message });
  }
  return z.NEVER;
});

/** What the owner probably did not mean, in settings that can be judged. */
export function warningOf({ rank, options: { goal } }: ContestSettings): string | undefined {
  if (rank !== 'score' || !goal) return;
  return (
    `It is ranked by score, but options.goal ends every game at ${goal as number}, so the best all tie. ` +
    'Use prize.score in place of the goal, or rank by time.'
  );
}

export const contestsSection = z
  .record(z.string(), contestSettings)
  .superRefine((contests, context) => {
    for (const id of Object.keys(contests).filter((id) => !/^[\w-]{1,64}$/.test(id)))
      context.addIssue(`"${id}" is no name for a contest: use up to 64 of a-z, 0-9, - and _`);
  });
