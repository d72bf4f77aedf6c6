import { DAILY } from '../engine/seed.js';
import { celebration } from '../features/celebration.js';
import { challenge } from '../features/challenge/index.js';
import { form } from '../features/form.js';
import { ownArt } from '../features/own-art.js';
import type { Part } from '../features/part.js';
import { results } from '../features/results.js';
import { reward } from '../features/reward.js';
import { stopgap } from '../features/saves/stopgap.js';
import { optional } from '../platform/optional.js';
import { optionalFiles } from '../platform/skin/index.js';
import type { Stage } from './definition.js';
import { pageEvents } from './dom-events.js';
import { drawing } from './drawing.js';
import { featureContextOf } from './feature-context.js';
import type { Host } from './host.js';
import { input } from './input.js';
import type { Kind } from './kind.js';
import { markup } from './markup.js';
import { otherReleases } from './other-releases.js';
import { whenNeeded, type Row } from './parts.js';
import { optionalAsker } from './questions/code.js';
import { remembering } from './remembering.js';
import { keepViewState } from './view-state.js';

const optionalShare = optional(() => import('../features/share.js'));

/** Clears the notice, the dialog and the cached `state` of the last game or phase. */
function tidying({ session, frame, dialogs, snapshots }: Host): Part {
  return {
    // While there is no game, `state` shows the author's seed.
    configured: () => session.game || snapshots.invalidate(),
    shown: () => frame.messages.notify(''),
    phaseChanged(): void {
      if (session.hasEnded) frame.messages.notify('');
      snapshots.invalidate();
    },
    ended: () => dialogs.closeWithoutResume(),
  };
}

/** Makes every part of an element, in the one order in which all builds run them. A wrapper's follow. */
export function partTable(
  host: Host,
  internals: ElementInternals,
  { run, storedFeatures }: Kind,
  stage: Stage,
  viewsHelpers: Part[],
): Row[] {
  const { element, session, optionals, skin, store } = host;
  const context = featureContextOf(host);
  // On a first visit the saves are fetched during play, and no deal waits for them.
  const hasKey = (): unknown =>
    store.isOpen &&
    (!store.isAutomatic || !(store.mayWrite || session.live) || optionals.ask(storedFeatures));
  const isDaily = (): boolean => element.seed === DAILY;
  const isShared = (): unknown => isDaily() || element.hud?.includes('share');
  return [
    pageEvents(element, internals, session),
    markup(element),
    (host.input = input(host)),
    (host.drawing = drawing(host)),
    tidying(host),
    ...(host.runner = run(host, stage)).parts,
    ...viewsHelpers,
    host.runner.view,
    keepViewState(host),
    ownArt(stage),
    // The skin fetches this code by itself. This row makes the deal wait for it, and retries.
    { configuring: () => skin.slotted.length && optionals.need(optionalFiles) },
    remembering(host),
    // Before all else that is stored, so that a save is never queued behind a read.
    whenNeeded(hasKey, storedFeatures, ({ Saves }) => new Saves(context)),
    stopgap(context, () => optionals.hasFailed && !storedFeatures.value),
    results(context),
    whenNeeded(
      () => hasKey() || isDaily(),
      storedFeatures,
      ({ daily }) => daily(context),
    ),
    whenNeeded(isShared, optionalShare, ({ share }) => share(context)),
    // A script may restore or replay a game with questions on a tag that has none.
    { shown: ({ quiz }) => quiz && !host.play.questions && host.properties.invalidate() },
    whenNeeded(
      () => element.questions || session.game?.quiz,
      optionalAsker,
      ({ questionParts }) => questionParts(host),
    ),
    challenge(context),
    reward(context),
    form(context, internals, host.surface.element),
    celebration(context, stage),
    otherReleases(host),
    optionals,
  ];
}
