/** What all parts of the page share: the drawing, the notice, and the way to make a change. */
import { html, nothing, render, type TemplateResult } from 'lit';
import { WrongToken } from './server.js';

const NOTICE_MS = 8000;

interface App {
  view(): TemplateResult;
  refresh(): Promise<void>;
  signOut(): void;
}

let app: App;
let notice: { text: string; isError: boolean } | undefined;
let noticeTimer: number | undefined;
let isBusy = false;

export function startShell(given: App): void {
  app = given;
  // The second click of a double click would undo the first, or answer the question that it opened.
  addEventListener('click', dropRepeat, { capture: true });
  redraw();
}

function dropRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('button')) return;
  event.preventDefault();
  event.stopPropagation();
}

function noticeView(isError: boolean): unknown {
  if (notice?.isError !== isError) return nothing;
  return html`<div class="notice ${isError ? 'bad' : 'good'}">
    <p>${notice.text}</p>
    <button class="plain" aria-label="Dismiss" @click=${() => notify()}>✕</button>
  </div>`;
}

export function redraw(): void {
  const heading = document.activeElement?.closest('section')?.querySelector('h2');
  render(
    html`<div class="progress" ?hidden=${!isBusy}></div>
      <div class="notices">
        <div role="alert">${noticeView(true)}</div>
        <div role="status">${noticeView(false)}</div>
      </div>
      ${app.view()}`,
    document.body,
  );
  // The button that had the focus may be gone.
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

/** An error stays until the next step. With no text, it clears the notice. */
export function notify(text?: string, isError = false): void {
  notice = text ? { text, isError } : undefined;
  clearTimeout(noticeTimer);
  if (text && !isError) noticeTimer = setTimeout(() => notify(), NOTICE_MS);
  redraw();
}

export function complain(error: unknown): void {
  if (error instanceof WrongToken) app.signOut();
  notify((error as Error).message, true);
}

/** Does one thing at a time. What `run` resolves to is the notice. */
export async function attempt(run: () => Promise<string | void>, fail = complain): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  notify();
  try {
    const text = await run();
    if (text) notify(text);
  } catch (error) {
    fail(error);
  }
  isBusy = false;
  redraw();
}

/** Makes a change, and shows how things then stand. A refusal too may mean that another owner has changed them. */
export function change(run: () => Promise<string>, fail = complain): Promise<void> {
  const refresh = (): Promise<void> => app.refresh().catch(() => {});
  return attempt(async () => {
    try {
      const text = await run();
      await refresh();
      return text;
    } catch (error) {
      if (!(error instanceof WrongToken)) void refresh();
      throw error;
    }
  }, fail);
}

/** A listener for a form, which gets its fields by name. */
export function onSubmit(run: (fields: Record<string, string>) => unknown) {
  return (event: SubmitEvent): void => {
    event.preventDefault();
    run(Object.fromEntries(new FormData(event.target as HTMLFormElement) as never));
  };
}

export function card(title: string, content: unknown, kind = ''): TemplateResult {
  return html`<section class="card ${kind}" aria-label=${title}>
    <h2 tabindex="-1">${title}</h2>
    ${content}
  </section>`;
}
