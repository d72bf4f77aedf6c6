/** Blocks of HTML source, coloured and with a button to copy them. */
import { html, render, type TemplateResult } from 'lit';
import { copyText } from '../../src/platform/share.js';

const COMMENT_OR_TAG = /(<!--[^]*?-->|<\/?[a-z](?:"[^"]*"|[^<>"])*>)/;
const SAID_MS = 2000;

const span = (kind: string, text: string): TemplateResult =>
  html`<span class=${kind}>${text}</span>`;

function colorPart(part: string, index: number): unknown {
  if (index % 2 === 0) return part;
  if (part.startsWith('<!--')) return span('comment', part);
  return part.split(/("[^"]*"|^<\/?[\w-]+|\/?>$)/).map((piece) => {
    const kind = piece.startsWith('"') ? 'value' : /[<>]/.test(piece) ? 'tag' : 'name';
    return span(kind, piece);
  });
}

async function copy(event: Event, text?: string): Promise<void> {
  const button = event.currentTarget as HTMLElement;
  const code = button.previousElementSibling!;
  const isCopied = (await copyText(text ?? code.textContent)) === 'copied';
  if (!isCopied) getSelection()!.selectAllChildren(code);
  button.textContent = isCopied ? 'Copied' : 'Selected';
  setTimeout(() => (button.textContent = 'Copy'), SAID_MS);
}

/** The content of a `<pre class="code">`. `copied` is what its button copies, where that is more than it shows. */
export function codeBlock(source: string, copied?: string): TemplateResult[] {
  return [
    html`<code>${source.split(COMMENT_OR_TAG).map(colorPart)}</code>`,
    html`<button type="button" aria-live="polite" @click=${(event: Event) => copy(event, copied)}>
      Copy
    </button>`,
  ];
}

export function fillCodeBlock(block: HTMLElement, source: string, copied?: string): void {
  block.replaceChildren();
  render(codeBlock(source, copied), block);
}
