/** What the element shows, from how things stand. Nothing here changes anything. */
import { html, nothing } from 'lit';
import { commonCommands } from '../ui/common-commands.js';
import { addShare, helpOf, labelOf, type Content } from '../ui/content.js';
import type { FrameContent } from '../ui/frame.js';
import { menusOf } from '../ui/menus.js';
import type { Host } from './host.js';
import { offeredPickers } from './pickers.js';

/** What every game shows, with each part's share. */
export function contentOf(host: Host): Content {
  const { element, session, parts, definition, t } = host;
  const { game, hasEnded, source } = session;
  const { name } = definition;
  const title = element.headline ?? t(`${name}.title`);
  const canPick = game && !source?.isShared && !host.play.race;
  const pickers = (canPick ? offeredPickers(host) : []).map((picker) => ({
    word: picker.word,
    summary: picker.summary && ((): string => picker.summary!(game!)),
    render: () => picker.render(game!),
  }));
  const content: Content = {
    title,
    tagline: t(`${name}.tagline`),
    guide: t(`${name}.help`),
    help: [t('helpKeys')],
    readouts: [],
    commands: commonCommands(host, pickers),
    overlay: [],
    notes: [],
    sharedLines: [],
    pickers,
    result: hasEnded ? { title, stars: game!.stars, notes: [], stats: [] } : undefined,
  };
  for (const part of parts.all) {
    addShare(content, part.presentAlways?.(content));
    if (game) addShare(content, part.present?.(game, content));
  }
  return content;
}

export function describeFrame(host: Host): FrameContent {
  const { element, session, play, text, surface } = host;
  const { game, phase } = session;
  const look = host.looks.value;
  const content = contentOf(host);
  const { bar, screen } = menusOf(host, content, surface.width);
  const isPuzzle = !game?.isRealTime;
  const canDock = screen?.name === 'result' || (screen?.name === 'start' && !look.classic);
  return {
    bar,
    above: content.above,
    screen,
    theme: element.theme,
    lang: text.lang,
    label: labelOf(content),
    description: helpOf(content).join(' '),
    isDisabled: session.holds.has('disabled'),
    isLive: play.acceptsInput,
    isVeiled: !game || (isPuzzle && phase === 'paused' && !session.replay),
    hasPrize: play.hasPrize,
    isDocked: canDock && isPuzzle && !content.hidesBoard,
    dock: host.runner.dock,
    loading: phase === 'loading' && !host.laziness.isAsleep ? text.t('loading') : undefined,
    backdrop: look.forcedColors ? undefined : content.backdrop,
    overlay: content.overlay,
    below: [
      element.screens === 'none' ? html`<slot name="reward"></slot>` : nothing,
      content.cover,
    ],
  };
}
