import { quote } from '../engine/field.js';
import type { Part } from '../features/part.js';
import { Timer, whileConnected } from '../platform/lifetime.js';
import type { Look } from '../platform/look.js';
import type { PictureFailure } from '../platform/picture.js';
import { commonStrings } from '../ui/strings.js';
import type { Stage } from './definition.js';
import { report } from './dom-events.js';
import { expose } from './expose.js';
import type { Host } from './host.js';

/** Tells the author why a picture failed: in English, whatever the player reads. */
export function reportPicture(element: Element, { key, name }: PictureFailure, prefix = ''): void {
  report(element, 'image', `${prefix}${quote(name)}: ${commonStrings[key as 'pictureFailed']}`);
}

/** The object that a view gets. The parts that it adds are put in `helpers`. */
export function stageOf(host: Host, helpers: Part[]): Stage {
  const { element, session, dealer, rules, frame, looks, optionals } = host;
  const { play, surface, skin, sound, text, t } = host;
  const { fields } = element.constructor as unknown as { fields: object };
  return {
    attributes: expose(
      element,
      [...Object.keys(fields), 'dir'] as 'hud'[],
      {},
    ) as Stage['attributes'],
    life: {
      timer: () => new Timer(element),
      whileConnected: (attach) => whileConnected(element, attach),
    },
    play,
    surface,
    skin,
    sound,
    text,
    t,
    optionals,
    get look(): Look {
      return looks.value;
    },
    act: (action) => session.act(action),
    choose(choices): void {
      dealer.choose({ ...rules.choices, ...choices });
      host.properties.invalidate();
    },
    say: (words) => void (session.replay || frame.messages.say(words)),
    notify: (words) => frame.messages.notify(words),
    report: (message) => report(element, 'attribute', message),
    redraw: () => host.drawing.request(),
    refresh(): Promise<unknown> {
      element.requestUpdate();
      return element.updateComplete;
    },
    reshape: (aspect) => frame.setAspect(aspect),
    add: (part) => void helpers.push(part),
  };
}
