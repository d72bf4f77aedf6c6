import type { LitElement } from 'lit';
import { whileConnected } from './lifetime.js';

/** Asks the player for a file. With `capture`, a phone opens its camera instead. */
export function chooseFile(
  host: Element,
  kind: { accept: string; capture?: string },
  chosen: (file: File) => void,
): void {
  const root = host.shadowRoot!;
  const input = Object.assign(document.createElement('input'), { type: 'file' }, kind);
  // iOS can collect an input that is in no page before it has fired. An earlier one was cancelled.
  root.querySelector('input[type=file]')?.remove();
  root.appendChild(input).hidden = true;
  input.onclick = (event): void => event.stopPropagation();
  input.onchange = (): void => {
    input.remove();
    if (input.files![0]) chosen(input.files![0]);
  };
  input.click();
}

export interface FileTaker {
  /** While it is false, drops and pastes are left to the page. */
  readonly isOn: boolean;
  /** Whether a file is being held over the element. */
  hover(isOver: boolean): void;
  take(file: File): void;
}

/** Takes a file that is dropped on the element, or pasted while it has the focus or the pointer. */
export function takeFiles(host: LitElement, taker: FileTaker): void {
  const takeFrom = (event: Event, data: DataTransfer | null): void => {
    const files = Array.from(data?.files ?? []);
    if (!taker.isOn || !files.length) return;
    event.preventDefault();
    event.stopPropagation();
    taker.take(files.find(({ type }) => type.startsWith('image/')) ?? files[0]);
  };
  whileConnected(host, (listen, { document }) => {
    listen(host, 'dragover', (event: DragEvent) => {
      if (!taker.isOn || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      taker.hover(true);
    });
    listen(host, 'dragleave', () => taker.hover(false));
    listen(host, 'drop', (event: DragEvent) => {
      taker.hover(false);
      takeFrom(event, event.dataTransfer);
    });
    // Outside a text field, some browsers paste to the body, wherever the focus is.
    listen(document, 'paste', (event: ClipboardEvent) => {
      const isMeant = host.matches(
        document.activeElement === document.body ? ':hover' : ':focus-within',
      );
      if (isMeant && !event.defaultPrevented) takeFrom(event, event.clipboardData);
    });
  });
}
