/** Fetches the code of questions, which a game without them never needs. */
import { learnAsking } from '../../engine/questions/field.js';
import type { GameRecord } from '../../engine/record.js';
import { optional } from '../../platform/optional.js';
import type { Host } from '../host.js';

export const optionalAsker = optional(() => import('./asker.js'));

/** Whether the game's rules can ask questions. If not yet, the settings wait until they can. */
export function needQuestions({ definition, optionals, session }: Host): boolean {
  const code = definition.questions && optionals.need(definition.questions);
  if (code) learnAsking(session.engine, code.askingRules);
  return !!code;
}

/** Where a record needs code that is not here, a promise of whether that has come. */
export function codeFor(host: Host, { options }: GameRecord): Promise<boolean> | undefined {
  const { definition, optionals, properties } = host;
  const code = definition.questions;
  if (!code || !options.questions) return;
  if (optionals.held(code)) return void needQuestions(host);
  return optionals.load(code).then((value) => {
    // The tag's own list can be read now.
    properties.invalidate();
    return !!value && needQuestions(host);
  });
}
