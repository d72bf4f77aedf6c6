/** The owner's page: one file, whose script puts whatever players typed in as text. */
import { allowInline } from '../content-policy.js';

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
  body { max-width: 60em; margin: auto; padding: 1em }
  form, .tools, dl { display: flex; flex-wrap: wrap; align-items: center; gap: 0.6em }
  input, button { min-height: 44px; box-sizing: border-box; padding: 0 0.9em; border: 1px solid #888; border-radius: 10px; font: inherit }
  button { cursor: pointer }
  dl div { flex: 1; padding: 0.7em 1em; border-radius: 12px; background: #8882 }
  dt { white-space: nowrap }
  dd { margin: 0; font-size: 1.6em; font-weight: 750 }
  [role=alert]:not(:empty) { padding: 0.7em 1em; border-radius: 12px; background: #b3261e; color: #fff }
  .scroll { overflow-x: auto }
  table { width: 100%; margin-top: 1em; border-collapse: collapse }
  th, td { padding: 0.3em 0.6em; border-bottom: 1px solid #8884; text-align: start; unicode-bidi: isolate }
  td:last-child { white-space: nowrap; text-align: end }
  td button { margin-inline-start: 0.4em }
  [hidden] { display: none }`;

const SCRIPT = `
  const [form, trouble, main] = ['form', '#trouble', 'main'].map((name) => document.querySelector(name));
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const guarded = (run) => (event) => {
    event.preventDefault();
    trouble.textContent = '';
    run().catch((error) => (trouble.textContent = error.message));
  };
  const button = (label, run) => make('button', { onclick: guarded(run) }, label);

  async function ask(path, method, body) {
    const headers = { authorization: 'Bearer ' + encodeURIComponent(form.token.value.trim()) };
    if (body) headers['content-type'] = 'application/json';
    const response = await fetch('admin' + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error((await response.json()).error);
    return response;
  }

  function sectionOf({ id }) {
    const [heading, warning, figures, held, rows] = [make('h2'), make('p', { role: 'alert' }), make('dl'), make('div'), make('tbody')];
    const own = '/contests/' + id;
    const rowOf = ({ player, name, isHidden, score, moves, timeMs, isSlow, prize }) => {
      const change = (method, body) => ask(own + '/players/' + player, method, body).then(refresh);
      const erase = async () => confirm('Erase ' + name + ' and all their entries, for good?') && change('DELETE');
      return make('tr', {},
        ...[name, score, moves, (Math.floor(timeMs / 100) / 10).toFixed(1) + (isSlow ? ' (slow pace)' : ''), prize ?? ''].map((value) => make('td', {}, value)),
        make('td', {},
          button(isHidden ? 'Show name' : 'Hide name', () => change('PUT', { isHidden: !isHidden })),
          button('Erase', erase)));
    };
    async function listPlayers() {
      const { value } = search;
      const players = await (await ask(own + '/players?search=' + encodeURIComponent(value.trim()))).json();
      if (value === search.value) rows.replaceChildren(...players.map(rowOf));
    }
    async function listHeld(count) {
      if (!count) return held.replaceChildren();
      const release = (path) => () => ask(own + '/release' + path, 'POST').then(refresh);
      const winners = await (await ask(own + '/held')).json();
      const rowOf = ({ player, name, wonAt }) => make('tr', {},
        make('td', {}, name), make('td', {}, new Date(wonAt).toLocaleString()),
        make('td', {}, Object.assign(button('Release', release('/' + player)), { ariaLabel: 'Release a code to ' + name })));
      held.replaceChildren(make('h3', {}, 'Codes held back'),
        make('p', {}, 'These players won after their address had had its codes for the day. That may be a school, or one person many times over.'),
        button('Release all ' + count.toLocaleString(), async () => confirm('Give a code to each of these ' + count + '?') && release('')()),
        make('table', {}, make('tbody', {}, ...winners.map(rowOf))), make('h3', {}, 'Players'));
    }
    async function refresh() {
      const { game, status, rounds, finishes, players, prizes, codesLeft, owed, heldBack } =
        (await (await ask('/contests')).json()).find((contest) => contest.id === id);
      heading.textContent = [id, game, status === 'early' ? 'not open yet' : status].join(' · ');
      warning.textContent = codesLeft === 0 ? 'The prize codes have run out. Add more to the list, and restart the server: the winners who wait then get theirs.' : '';
      const counts = { Rounds: rounds, Finishes: finishes, Players: players, 'Prizes given': prizes, 'Codes left': codesLeft, 'Waiting for codes': owed || null };
      figures.replaceChildren(...Object.entries(counts).filter(([, count]) => count !== null)
        .map(([name, count]) => make('div', {}, make('dt', {}, name), make('dd', {}, count.toLocaleString()))));
      await Promise.all([listHeld(heldBack), listPlayers()]);
    }
    async function download() {
      const href = URL.createObjectURL(await (await ask(own + '/entries.csv')).blob());
      make('a', { href, download: id + '-entries.csv' }).click();
    }
    const search = make('input', { type: 'search', ariaLabel: 'Find a name', placeholder: 'Find a name', oninput: guarded(listPlayers) });
    const columns = ['Name', 'Score', 'Moves', 'Seconds', 'Prize', 'Actions'].map((name) => make('th', {}, name));
    main.append(make('section', {}, heading, warning, figures, held,
      make('div', { className: 'tools' }, search, button('Refresh', refresh), button('Download entries', download)),
      make('div', { className: 'scroll' }, make('table', {}, make('thead', {}, make('tr', {}, ...columns)), rows))));
    return refresh();
  }

  form.onsubmit = guarded(async () => {
    const contests = await (await ask('/contests')).json();
    form.hidden = true;
    const { warnings } = await (await ask('/server')).json();
    main.append(...warnings.map((warning) => make('p', { role: 'alert' }, warning)));
    await Promise.all(contests.map(sectionOf));
  });`;

export const OWNER_PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Contests</title>
<style>${STYLE}</style>
<main>
  <h1>Contests</h1>
  <form>
    <label for="token">Admin token</label>
    <input id="token" type="password" autocomplete="current-password" required>
    <button>Open</button>
  </form>
  <p id="trouble" role="alert"></p>
</main>
<script type="module">${SCRIPT}</script>`;

export const OWNER_PAGE_POLICY = `default-src 'none'; connect-src 'self'; img-src data:; script-src ${allowInline(SCRIPT)}; style-src ${allowInline(STYLE)}; frame-ancestors 'none'`;
