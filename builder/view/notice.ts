import { html, nothing, type TemplateResult } from 'lit';
import { iconButton } from './icons.js';

/** A word on what has just happened. It stays until the next change. */
export interface Notice {
  text: string;
  isFault?: boolean;
  undo?(): void;
}

/** The region is always there, since a screen reader tells only of changes in one. */
export function noticeBar(notice: Notice | undefined, close: () => void): TemplateResult {
  const content =
    notice &&
    html`<div class="notice ${notice.isFault ? 'fault' : ''}">
      <p>${notice.text}</p>
      ${notice.undo ? html`<button class="link" @click=${notice.undo}>Undo</button>` : nothing}
      ${iconButton('close', 'Close this message', close)}
    </div>`;
  return html`<div id="notice" role="status">${content ?? nothing}</div>`;
}
