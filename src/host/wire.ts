import type { Part } from '../features/part.js';
import type { Settings } from '../session/settings.js';
import type { HostElement } from './host-element.js';
import { Host } from './host.js';
import type { Kind } from './kind.js';
import { openPort } from './open-port.js';
import { partTable } from './part-table.js';
import { offeredPickers } from './pickers.js';
import { PORT } from './port.js';
import type { Properties } from './properties.js';
import { needQuestions } from './questions/code.js';
import { chooseKey } from './remembering.js';
import { describeFrame } from './render.js';
import { watchSight } from './sight.js';
import { stageOf } from './stage.js';

/** The cause, within a refusal of `questions`. It has no plain space, which JSMin would drop. */
const REASON = /^questions=.*\swas\srefused:\s(.*)\.\sIt\saccepts/s;

/** Gives the dealer the element's settings, and sends for the code and the picture that they need. */
function configure(host: Host, internals: ElementInternals, { keeping }: Kind): void {
  const { element, properties, rules, dealer, parts, optionals, runner, store } = host;
  const { seed, autostart } = element;
  optionals.isWaiting = false;
  parts.tell('settling');
  const settings: Settings = { seed, autostart, isChallenge: !!host.play.race };
  chooseKey(host, internals);
  let clash: string | undefined;
  const firstListed = offeredPickers(host).find(({ only }) => only)?.only![0];
  rules.opening = runner.openingPicks?.() ?? {};
  const mayFetch = !host.laziness.isAsleep || parts.all.some((part) => part.needsQuestions);
  const asks = !!element.questions && mayFetch && needQuestions(host);
  const unread = element.questions && !asks && { questions: null };
  rules.read(element, (message) => (clash = message), { ...firstListed, ...unread });
  if (asks && !('questions' in rules.options)) settings.refusal = REASON.exec(clash!)?.[1] ?? clash;
  properties.complain('', clash);
  if (host.laziness.defers()) {
    dealer.configure({ ...settings, lacks: 'sight' });
    return runner.releasePicture?.();
  }
  parts.complete((code) => optionals.need(code));
  parts.tell('configuring');
  const picture = runner.loadPicture?.();
  const lacksParts = optionals.isWaiting && (picture?.status ?? 'ready') === 'ready';
  // The player's photo is kept only under the author's key.
  const isSaved = store.isOpen && keeping.value && !(store.isAutomatic && picture?.isPlayers);
  const storageKey = isSaved ? store.name : null;
  dealer.configure({ ...settings, storageKey, picture, lacks: lacksParts ? 'parts' : undefined });
  host.drawing.request();
}

/** Puts one element together. */
export function wire(
  element: HostElement,
  properties: Properties,
  internals: ElementInternals,
  kind: Kind,
): Host {
  const host: Host = new Host(element, properties, kind, () => describeFrame(host));
  const { parts, looks } = host;
  const viewsHelpers: Part[] = [];
  const stage = stageOf(host, viewsHelpers);
  parts.add(...partTable(host, internals, kind, stage, viewsHelpers));
  watchSight(host);
  Object.defineProperty(element, PORT, { value: openPort(host, stage) });

  element.addController({
    hostUpdated(): void {
      const isFirst = !element.hasUpdated;
      if (isFirst || looks.value.classic !== (element.theme === 'classic')) looks.read();
      const isFocusFree = (): boolean =>
        !element.ownerDocument.activeElement?.matches(':not(body)');
      if (isFirst && element.autofocus && isFocusFree()) host.frame.focusSoon();
      parts.tell('rendered');
    },
  });
  properties.changed = (name): void => {
    if (name === 'muted') host.sound.refresh();
    if (/^(seed|required|choices)$/.test(name) || name in kind.engine.rules.fields) {
      host.rules.choices = {};
      host.dialogs.closeWithoutResume();
    }
    parts.tell('propertyChanged', name);
  };
  properties.settled = (): void => configure(host, internals, kind);
  return host;
}
