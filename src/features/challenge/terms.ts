/** Turns a deal into what a link says of it, and back. The author's rules decide what may come back. */
import { dealWith, readOptions } from '../../engine/deal.js';
import { sameJson } from '../../engine/field.js';
import { rulesOf, type Game } from '../../engine/game.js';
import { hashText } from '../../engine/random.js';
import { DAILY, localDate } from '../../engine/seed.js';
import type { FreshDeal } from '../../session/source.js';
import type { FeatureContext } from '../feature.js';
import { LinkRefusal, type Challenge } from './link.js';

type Terms = Pick<Challenge, 'rules' | 'seed' | 'picks' | 'terms' | 'setup'>;
type Options = Record<string, unknown>;

/** What `resolveSeed` gives where the author has set none. */
const RANDOM_SEED = /^[\da-z]{1,11}$/;

/** No link can claim that tiles look alike, which each page finds for itself, or that questions have been answered. */
const NOT_SENT = { alike: undefined, answers: undefined, done: undefined, practice: undefined };

const hashOf = (seed: string, options: object): number =>
  hashText(JSON.stringify([seed, options]), 1);

export function termsOf({ play, rules }: FeatureContext, game: Game): Terms {
  const [options, authored] = [game.options, rules.authorsOptions] as Options[];
  const names = Object.keys({ ...authored, ...options });
  const picked = names.filter((name) => !sameJson(options[name], authored[name]));
  return {
    rules: game.rules.version,
    seed: game.seed === play.settings.seed ? null : game.seed,
    picks: Object.fromEntries(picked.map((name) => [name, options[name] ?? null])),
    terms: hashOf(game.seed, options),
    setup: { ...game.setup, ...NOT_SENT },
  };
}

/** Throws a `LinkRefusal` unless a player of this page could have been dealt it. */
export function dealOf({ play, rules: author, games }: FeatureContext, link: Terms): FreshDeal {
  const authorsSeed = play.settings.seed;
  const seed = link.seed ?? authorsSeed ?? '';
  const isAnotherDays = authorsSeed === DAILY && /^\d{4}-/.test(seed) && seed !== localDate();
  if (isAnotherDays) throw new LinkRefusal('otherDay');
  try {
    const rules = rulesOf(play.engine.versions, link.rules);
    const options = readOptions(rules, { ...author.authorsOptions, ...link.picks });
    const isSeedDealt = authorsSeed !== null || RANDOM_SEED.test(seed);
    if (isSeedDealt && hashOf(seed, options) === link.terms && games.isOffered({ seed, options })) {
      const { alike } = { ...games.setupFor(options) } as Options;
      const deal = {
        ...dealWith(rules, seed, options, { ...link.setup, ...NOT_SENT, alike }),
        rules,
      };
      if (games.fitsPicture(deal)) return deal;
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new LinkRefusal('otherRules');
}
