import type { Settings } from '../session/settings.js';
import type { Host } from './host.js';
import type { Kind } from './kind.js';
import { offeredPickers } from './pickers.js';
import { needQuestions } from './questions/code.js';
import { chooseKey } from './remembering.js';

/** Reads the rule options, and tells the author of a clash. Returns why `questions` was refused, if it was. */
function readRules(host: Host): string | undefined {
  const { element, properties, rules, parts, runner } = host;
  const firstListed = offeredPickers(host).find(({ only }) => only)?.only![0];
  rules.opening = runner.openingPicks?.() ?? {};
  const mayFetch = !host.laziness.isAsleep || parts.all.some((part) => part.needsQuestions);
  const asks = !!element.questions && mayFetch && needQuestions(host);
  const unread = element.questions && !asks && { questions: null };
  let clash: string | undefined;
  let cause: string | undefined;
  rules.read(element, (...told) => ([clash, cause] = told), { ...firstListed, ...unread });
  properties.complain('', clash);
  if (asks && !('questions' in rules.options)) return cause || clash;
}

/** Gives the dealer the element's settings, and sends for the code and the picture that they need. */
export function configure(host: Host, internals: ElementInternals, { storedFeatures }: Kind): void {
  const { element, dealer, parts, optionals, runner, store } = host;
  const { seed, autostart } = element;
  optionals.isWaiting = false;
  parts.tell('readingSettings');
  const settings: Settings = { seed, autostart, isChallenge: !!host.play.race };
  chooseKey(host, internals);
  settings.refusal = readRules(host);
  if (host.laziness.defers()) {
    dealer.configure({ ...settings, lacks: 'sight' });
    return runner.releasePicture?.();
  }
  parts.complete((code) => optionals.need(code));
  parts.tell('configuring');
  const picture = runner.loadPicture?.();
  const lacksParts = optionals.isWaiting && (picture?.status ?? 'ready') === 'ready';
  // The player's photo is kept only under the author's key.
  const isSaved =
    store.isOpen && storedFeatures.value && !(store.isAutomatic && picture?.isPlayers);
  const storageKey = isSaved ? store.name : null;
  dealer.configure({ ...settings, storageKey, picture, lacks: lacksParts ? 'parts' : undefined });
  host.drawing.request();
}
