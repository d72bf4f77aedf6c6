import type { Game } from '../engine/game.js';
import type { GameTypes } from '../engine/rules.js';
import { DAILY } from '../engine/seed.js';
import { celebration } from '../features/celebration.js';
import { form } from '../features/form.js';
import { ownArt } from '../features/own-art.js';
import { results } from '../features/results.js';
import { reward } from '../features/reward.js';
import { optionalFiles } from '../platform/skin/index.js';
import { commonStrings } from '../ui/strings.js';
import { Context } from './context.js';
import { pageEvents } from './dom-events.js';
import { Drawing } from './drawing.js';
import type { HostElement } from './host-element.js';
import { Input } from './input.js';
import type { Kind } from './kind.js';
import { markup } from './markup.js';
import { PORT } from './port.js';
import { watchSight } from './sight.js';
import { keepViewState } from './view-state.js';

/** Puts one element together. The parts hear each event, and add to the frame, in this order. */
export function wire<T extends GameTypes>(
  element: HostElement,
  internals: ElementInternals,
  kind: Kind<T, Game<T>>,
): Context<T> {
  const { engine, definition } = kind;
  const english = { ...commonStrings, ...kind.strings, ...definition.strings };
  const context = new Context(element, engine, definition, english);
  const { properties, session, dealer, dialogs, looks, optionals } = context;

  context.add(pageEvents(element, internals, session));
  context.add(markup(element));
  context.add((context.input = new Input(context)));
  context.add((context.drawing = new Drawing(context)));
  context.add({
    shown: () => context.clearNotice(),
    phaseChanged(): void {
      if (session.phase === 'solved' || session.phase === 'over') context.clearNotice();
      context.stateChanged();
    },
    ended: () => dialogs.closeWithoutResume(),
  });
  element.addController({
    hostUpdated(): void {
      const isFirst = !element.hasUpdated;
      if (isFirst || looks.value.classic !== (element.theme === 'classic')) looks.read();
      if (
        isFirst &&
        element.autofocus &&
        !element.ownerDocument.activeElement?.matches(':not(body)')
      )
        context.frame.focusSoon();
    },
  });
  context.runner = kind.run(context);
  context.add(context.runner.view);
  context.add(keepViewState(context));
  context.add(ownArt(context));
  // The skin takes it up by itself. This makes the deal wait for it, and tries again.
  optionals.whenNeeded(
    optionalFiles,
    () => context.skin.slotted.length,
    () => {},
  );
  context.add(results(context, definition));
  optionals.whenNeeded(
    kind.keeping,
    () => element.storageKey !== null || element.seed === DAILY || element.hud?.includes('share'),
    ({ addFeatures }) => addFeatures(context),
  );
  context.add(reward(context));
  context.add(form(context, internals));
  context.add(celebration(context));
  context.add(optionals);
  watchSight(context);
  Object.defineProperty(element, PORT, { value: context });

  properties.changed = (name): void => {
    if (name === 'muted') context.sound.refresh();
    if (/^(seed|required|choices)$/.test(name) || name in engine.rules.fields) {
      dealer.choices = {};
      dialogs.closeWithoutResume();
    }
    for (const part of context.parts) part.propertyChanged?.(name);
  };
  properties.settled = (): void => {
    let clash: string | undefined;
    const firstListed = context.pickers.find(({ only }) => only)?.only![0];
    dealer.readRules(element, (message) => (clash = message), firstListed);
    properties.complain('', clash);
    if (context.laziness.defers()) return session.checkpoint();
    optionals.review();
    const picture = context.runner.loadPicture?.();
    // A game on the board plays on meanwhile, unless its picture has gone.
    if (optionals.isWaiting && (picture?.status ?? 'ready') === 'ready')
      return session.checkpoint();
    dealer.refresh(element.seed, element.autostart, picture);
    context.redraw();
  };
  return context;
}
