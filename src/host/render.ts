import { html, nothing, type TemplateResult } from 'lit';
import type { GameTypes } from '../engine/rules.js';
import type { Context } from './context.js';

/** The element's whole shadow tree. */
export function renderGame<T extends GameTypes>(context: Context<T>): TemplateResult {
  const { element, session, look } = context;
  const { game, phase } = session;
  const content = context.content();
  const { bar, screen } = context.menus.render(content, context.surface.width);
  const isPuzzle = !game?.isRealTime;
  const canDock = screen?.name === 'result' || (screen?.name === 'start' && !look.classic);
  return context.frame.render({
    bar,
    screen,
    theme: element.theme,
    lang: context.text.lang,
    label: content.label,
    description: content.help.join(' '),
    isDisabled: session.holds.has('disabled'),
    isLive: context.acceptsInput,
    isVeiled: !game || (isPuzzle && phase === 'paused' && !session.replay),
    hasPrize: context.hasPrize,
    isDocked: canDock && isPuzzle,
    loading: phase === 'loading' && !context.laziness.isAsleep ? context.t('loading') : undefined,
    backdrop: look.forcedColors ? undefined : content.backdrop,
    overlay: content.overlay,
    below: [
      element.screens === 'none' ? html`<slot name="reward"></slot>` : nothing,
      content.cover,
    ],
  });
}
