import { html, type TemplateResult } from 'lit';
import type { Overview, Player } from '../src/contests/owner/api.js';
import { confirmChange } from './dialog.js';
import { isolated, moment, some } from './format.js';
import { ask } from './server.js';
import { change } from './shell.js';

function resultOf({ score, moves, timeMs, isSlow }: Player, { rank }: Overview): string {
  const seconds = (Math.floor(timeMs / 100) / 10).toLocaleString(undefined, {
    minimumFractionDigits: 1,
  });
  const figure = rank === 'score' ? some(score, 'point') : some(moves, 'move');
  const parts = rank === 'time' ? [`${seconds} s`, figure] : [figure, `${seconds} s`];
  return [...parts, ...(isSlow ? ['slow pace'] : [])].join(' · ');
}

function detailsOf({ fields, consent, prize, isOwed }: Player, { labels }: Overview): unknown {
  const labelOf = (name: string): string => (Object.hasOwn(labels, name) ? labels[name] : name);
  const details = [
    ...Object.entries(fields).map(([name, value]) => [
      labelOf(name),
      value === true ? 'Yes' : value,
    ]),
    ...(consent ? [['Agreed', moment(consent.at)]] : []),
    ...(prize || isOwed ? [['Prize', prize ?? 'Owed a code']] : []),
  ];
  const item = ([label, value]: string[]): TemplateResult =>
    html`<div>
      <dt>${label}${/\p{P}$/u.test(label) ? '' : ':'}</dt>
      <dd><bdi>${value}</bdi></dd>
    </div>`;
  return details.length ? html`<dl>${details.map(item)}</dl>` : '';
}

function actionsOf({ player, name, isHidden }: Player, { id }: Overview): TemplateResult[] {
  const path = `/contests/${id}/players/${player}`;
  const rename = (): void =>
    confirmChange({
      title: 'Correct the name',
      text: 'The leaderboard shows it at once, and keeps it when they play again.',
      action: 'Save',
      name,
      run: (name) => ask(path, 'PUT', { name }).then(() => 'The name is corrected.'),
    });
  const hide = (): unknown =>
    change(async () => {
      await ask(path, 'PUT', { isHidden: !isHidden });
      return `The leaderboard now shows ${isHidden ? 'the name' : '••• for that name'}.`;
    });
  const erase = (): void =>
    confirmChange({
      title: `Erase ${isolated(name)}?`,
      text: 'Their name, details and entries are deleted for good. A code that they won stays used.',
      action: 'Erase for good',
      run: () => ask(path, 'DELETE').then(() => 'The player is erased.'),
    });
  const actions = { Rename: rename, [isHidden ? 'Show name' : 'Hide name']: hide, Erase: erase };
  return Object.entries(actions).map(
    ([label, run]) =>
      html`<button class="plain" aria-label="${label}: ${name}" @click=${run}>${label}</button>`,
  );
}

/** Whatever a player typed goes in as text. */
export function playerRow(player: Player, contest: Overview, place = player.place): TemplateResult {
  return html`<li class="player">
    <span class="place">${place ?? '–'}</span>
    <div class="who">
      <p>
        <bdi class="name">${player.name}</bdi>
        ${player.isHidden ? html`<span class="pill">Hidden</span>` : ''}
        <span class="result">${resultOf(player, contest)}</span>
      </p>
      ${detailsOf(player, contest)}
    </div>
    <div class="tools">${actionsOf(player, contest)}</div>
  </li>`;
}
