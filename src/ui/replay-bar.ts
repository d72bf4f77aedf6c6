import { html, nothing } from 'lit';
import type { Translate } from '../platform/text.js';
import type { Session } from '../session/session.js';
import { controlButton } from './controls.js';
import { CLOSE, PAUSE, PLAY } from './icons.js';

export function replayBar(session: Session, t: Translate): unknown {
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
    <button
      part="button"
      class="icon"
      title=${t('replaySpeed')}
      @click=${cycleSpeed}
      .textContent=${t('times', { speed })}
    ></button>
    ${controlButton({ label: t('close'), icon: CLOSE, run: () => session.closeReplay() })}
  </div>`;
}
