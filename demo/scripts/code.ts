/** Blocks of HTML source, coloured and with a button to copy them. */
import { html, render, type TemplateResult } from 'lit';
import { copyText } from './clipboard.js';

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

async function copy(event: Event): Promise<void> {
  const button = event.currentTarget as HTMLElement;
  const code = button.previousElementSibling!;
  const isCopied = await copyText(code.textContent);
  if (!isCopied) getSelection()!.selectAllChildren(code);
  button.textContent = isCopied ? 'Copied' : 'Selected';
  setTimeout(() => (button.textContent = 'Copy'), SAID_MS);
}

/** The content of a `<pre class="code">`. */
export function codeBlock(source: string): TemplateResult[] {
  return [
    html`<code>${source.split(COMMENT_OR_TAG).map(colorPart)}</code>`,
    html`<button type="button" aria-live="polite" @click=${copy}>Copy</button>`,
  ];
}

export function fillCodeBlock(block: HTMLElement, source: string): void {
  block.replaceChildren();
  render(codeBlock(source), block);
}
