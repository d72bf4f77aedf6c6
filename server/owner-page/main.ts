/** The owner's page. The server bundles it: see `src/contests/owner/page.ts`. */
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Summary } from '../src/contests/owner/api.js';
import { ContestView, warning } from './contest.js';
import { ask, token, useToken } from './server.js';
import { attempt, complain, notify, onSubmit, redraw, startShell } from './shell.js';

/** Set once the server has taken the token. */
let session: { ids: string[]; warnings: string[]; contest?: ContestView } | undefined;
/** Set after a reload, while the kept token is tried. */
let isResuming = !!token;

async function refresh(): Promise<void> {
  const used = token;
  // This one goes first, so that a wrong token counts as one guess.
  const ids = (await ask<Summary[]>('/contests')).map(({ id }) => id);
  const id = ids.find((id) => `#${id}` === location.hash) ?? ids[0];
  const contest = session?.contest?.id === id ? session?.contest : new ContestView(id);
  const [{ warnings }] = await Promise.all([
    ask<{ warnings: string[] }>('/server'),
    id && contest?.refresh(),
  ]);
  if (token === used) session = { ids, warnings, contest };
  redraw();
}

function signOut(): void {
  useToken('');
  session = undefined;
  // The field shows only dots, so a wrong token is cleared, not corrected.
  document.querySelector<HTMLFormElement>('.door form')?.reset();
  notify();
}

function signIn({ typed }: Record<string, string>): Promise<void> {
  return attempt(() => {
    useToken(typed.trim());
    return refresh();
  });
}

function signInView(): TemplateResult {
  return html`<main class="door">
    <form class="card" @submit=${onSubmit(signIn)}>
      <h1>Your contests</h1>
      <label>
        Admin token
        <input
          id="token"
          name="typed"
          type="password"
          autocomplete="current-password"
          required
          autofocus
          .value=${token}
        />
      </label>
      <small>It is the ADMIN_TOKEN that the server was started with.</small>
      <button class="primary">Open</button>
    </form>
  </main>`;
}

function view(): TemplateResult {
  if (!session) return isResuming ? html`` : signInView();
  const { ids, warnings, contest } = session;
  const link = (id: string): TemplateResult =>
    html`<a href="#${id}" aria-current=${id === contest?.id ? 'page' : 'false'}>${id}</a>`;
  const update = (): unknown => attempt(() => refresh().then(() => 'All is up to date.'));
  return html`<header>
      <b>Contests</b>
      <button class="plain" @click=${update}>Refresh</button>
      <button class="plain" @click=${signOut}>Sign out</button>
    </header>
    ${ids.length > 1 ? html`<nav aria-label="Contests">${ids.map(link)}</nav>` : ''}
    <main>
      ${warnings.map(warning)}
      ${ids.length ? keyed(contest, contest?.view()) : html`<h1>The config has no contest yet</h1>`}
    </main>`;
}

startShell({ view, refresh, signOut });
if (isResuming) void attempt(() => refresh().finally(() => (isResuming = false)));
addEventListener('hashchange', () => session && refresh().catch(complain));
document.addEventListener('visibilitychange', () => {
  // The owner did not ask for this refresh, so a failure is not shown.
  if (session && !document.hidden) refresh().catch(() => {});
});
