import { html } from 'lit';

/** A question as it is shown: its text, or the author's picture of it. */
export function face(text: string, picture?: string): unknown {
  return picture
    ? html`<img src=${picture} alt=${text} draggable="false" />`
    : html`<bdi translate="no" .textContent=${text}></bdi>`;
}
