import type { Part } from '../features/part.js';
import { configure } from './configure.js';
import type { HostElement } from './host-element.js';
import { Host } from './host.js';
import type { Kind } from './kind.js';
import { openPort } from './open-port.js';
import { partTable } from './part-table.js';
import { PORT } from './port.js';
import type { Properties } from './properties.js';
import { describeFrame } from './render.js';
import { watchSight } from './sight.js';
import { stageOf } from './stage.js';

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
