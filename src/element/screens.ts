import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translate } from '../controllers/text.js';
import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rules.js';
import { controlButton, type Control } from './controls.js';
import { CLOSE, PAUSE, PLAY } from './icons.js';
import type { Session } from './session.js';

/** A card over the board. The frame draws one at a time. */
export interface Screen {
  /** Also its part name. */
  name: 'start' | 'pause' | 'result' | 'error' | 'help' | 'menu' | 'options' | 'confirm';
  title: string;
  text?: string;
  /** Goes above the title. */
  emblem?: Element;
  /** Goes above the buttons. */
  body?: unknown;
  /** What Enter does. */
  primary?: { label: string; run(): void };
  secondary?: Omit<Control, 'word'>[];
  /** Goes below the buttons. */
  footer?: unknown;
  /** What a click beside the card does. */
  dismiss?(): void;
}

export function renderScreen(screen: Screen): unknown {
  const { name, title, text, body, primary, secondary = [], footer, dismiss } = screen;
  const onClick = (event: Event): void => {
    // The start screen is one big invitation, apart from its controls and the author's content.
    const isInvitation =
      name === 'start' && (event.target as Element).matches('.card,header,header *');
    const isOurs = (event.currentTarget as Element).contains(event.target as Element);
    if (event.target === event.currentTarget || (isOurs && isInvitation)) dismiss?.();
  };
  return keyed(
    name,
    html`<div class="screen ${name}" part="screen ${name}" @click=${onClick}>
      <div class="card" part="card" role="dialog" aria-label=${title} tabindex="-1">
        <header>
          ${screen.emblem}
          <div class="title" part="title">${title}</div>
          ${text ? html`<p>${text}</p>` : nothing}
        </header>
        ${body}
        <div class="actions">
          ${
            primary
              ? html`<button class="primary" part="button primary" @click=${primary.run}>
                  ${primary.label}
                </button>`
              : nothing
          }
          ${secondary.map((control) => controlButton(control, name !== 'result'))}
        </div>
        ${footer}
      </div>
    </div>`,
  );
}

export function helpList(lines: string[]): TemplateResult {
  // The list scrolls, so the keyboard must be able to reach it.
  return html`<ul tabindex="0">
    ${lines.map((line) => html`<li>${line}</li>`)}
  </ul>`;
}

export function replayBar<T extends GameTypes>(
  session: Session<T, Game<T>>,
  t: Translate,
): unknown {
  const { replay } = session;
  if (!replay) return nothing;
  const { isPlaying, speed } = replay;
  const cycleSpeed = (): void => {
    replay.cycleSpeed();
    session.resume();
  };
  return html`<div class="hud replay" part="hud" role="group" aria-label=${t('replay')}>
    ${controlButton({
      label: t(isPlaying ? 'pause' : 'play'),
      icon: isPlaying ? PAUSE : PLAY,
      run: () => (isPlaying ? session.pause() : session.resume()),
    })}
    <input
      type="range"
      aria-label=${t('replayPosition')}
      max=${replay.length}
      .value=${`${replay.position}`}
      @input=${({ target }: { target: HTMLInputElement }) => session.seek(+target.value)}
    />
    <button part="button" class="icon" title=${t('replaySpeed')} @click=${cycleSpeed}>
      ${t('times', { speed })}
    </button>
    ${controlButton({ label: t('close'), icon: CLOSE, run: () => session.closeReplay() })}
  </div>`;
}
