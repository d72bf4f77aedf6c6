import { html, type TemplateResult } from 'lit';
import { css } from '../platform/style-sheets.js';
import type { Translate } from '../platform/text.js';
import { controlButton } from '../ui/controls.js';
import { CLOSE } from '../ui/icons.js';

interface Dialog {
  title: string;
  /** Undefined while it is closed. */
  body: unknown;
  close(): void;
  closesOnClickOutside: boolean;
}

/** A wrapper's one dialog. Call `syncDialog` after each render. */
export function renderDialog(
  t: Translate,
  { title, body, close, closesOnClickOutside }: Dialog,
): TemplateResult {
  // It may have been opened again by the time that this event comes.
  const onClose = ({ target }: Event): unknown => (target as HTMLDialogElement).open || close();
  const onClick = ({ target, currentTarget }: Event): unknown =>
    target === currentTarget && closesOnClickOutside && close();
  return html`<dialog part="dialog" aria-label=${title} @close=${onClose} @click=${onClick}>
    ${
      body &&
      html`<div class="sheet">
        <header>
          <div class="title" .textContent=${title}></div>
          ${controlButton({ label: t('close'), icon: CLOSE, run: close })}
        </header>
        ${body}
      </div>`
    }
  </dialog>`;
}

/** Opens the wrapper's dialog if it has a body, and else closes it. */
export function syncDialog({ shadowRoot, isConnected }: Element): HTMLDialogElement {
  const dialog = shadowRoot!.querySelector('dialog')!;
  if (!dialog.firstElementChild) dialog.close();
  else if (!dialog.open && isConnected) dialog.showModal();
  return dialog;
}

export const dialogStyles = css`
  dialog {
    width: 29em;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 16px);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_background);
    color: inherit;
    box-shadow: 0 10px 44px #0006;
    overscroll-behavior: contain;
    animation: rise 0.2s;
  }
  dialog::backdrop {
    background: #0007;
  }
  .sheet {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: 8px 16px 16px;
    overflow-wrap: anywhere;
  }
  .sheet > header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline-end: -8px;
    margin-bottom: -6px;
  }
  .sheet [role='status']:empty {
    margin-top: -6px;
  }
  svg.qr {
    width: 160px;
    height: 160px;
    border-radius: 8px;
    background: #fff;
    box-shadow: 0 0 0 1px var(--_line);
    fill: #000;
    stroke: none;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
`;
