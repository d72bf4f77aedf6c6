/** What a challenge says on the screens and in the bar. */
import { html, nothing } from 'lit';
import type { Game } from '../../engine/game.js';
import type { TextController } from '../../platform/text.js';
import type { Share } from '../../ui/content.js';
import type { Rival } from '../play.js';
import { compare, ranked } from './standings.js';

export function shownName({ name }: Rival, { t }: TextController): string {
  return name || t('challenge.friend');
}

/** Isolated, so that a name in another direction keeps its place in a sentence. */
function inSentence(rival: Rival, text: TextController): { name: string } {
  return { name: `\u2068${shownName(rival, text)}\u2069` };
}

export function figuresOf(
  { score, timeMs, moves }: Rival,
  game: Game,
  text: TextController,
): string {
  const { t } = text;
  if (game.isRealTime) return t('pointCount', { count: score });
  if (!score) return t('challenge.unsolved');
  return text.list([text.exactTime(timeMs), t('moveCount', { count: moves })]);
}

function standings(results: Rival[], game: Game, text: TextController, own?: Rival): unknown {
  const row = (result: Rival): unknown =>
    html`<tr class=${result === own ? 'own' : ''}>
      <td
        .textContent=${text.number(results.findIndex((other) => !compare(other, result)) + 1)}
      ></td>
      <th scope="row">
        <bdi
          .textContent=${result === own ? text.t('challenge.you') : shownName(result, text)}
        ></bdi>
      </th>
      <td
        class="quiet"
        .textContent=${game.isRealTime ? text.exactTime(result.timeMs) : figuresOf(result, game, text)}
      ></td>
      <td .textContent=${text.number(result.score)}></td>
    </tr>`;
  return html`<table class="standings" aria-label=${text.t('challenge.standings')}>
    ${results.map(row)}
  </table>`;
}

export function whoseChallenge([sender]: Rival[], text: TextController): string {
  return text.t('challenge.from', inSentence(sender, text));
}

export function whatToBeat(rivals: Rival[], game: Game, text: TextController): string {
  return text.t('challenge.target', { result: figuresOf(ranked(rivals)[0], game, text) });
}

/** Before and during play. `rivals` are as in the link. */
export function presentRace(
  rivals: Rival[],
  game: Game,
  text: TextController,
  isAtStart: boolean,
): Share {
  const results = ranked(rivals);
  const { score, timeMs, moves } = results[0];
  const value = game.isRealTime
    ? text.number(score)
    : `${text.time(timeMs)} · ${text.number(moves)}`;
  const label = text.t('challenge.toBeat');
  return {
    notes: score ? [whatToBeat(rivals, game, text)] : [],
    readouts: [
      score > 0 && { id: 'challenge', label, value, after: game.isRealTime ? 'score' : 'moves' },
    ],
    footer: isAtStart && results.length > 1 ? standings(results, game, text) : nothing,
  };
}

/** Says who won. A result with help is left out of it. */
export function presentVerdict(
  rivals: Rival[],
  own: Rival,
  game: Game,
  text: TextController,
): Share {
  if (game.assisted) return { result: { panel: standings(ranked(rivals), game, text) } };
  const [leader] = ranked(rivals);
  const verdict = ['won', 'draw', 'lost'][Math.sign(compare(own, leader)) + 1];
  return {
    result: {
      title: text.t(`challenge.${verdict}`, inSentence(leader, text)),
      panel: standings(ranked([...rivals, own]), game, text, own),
    },
  };
}
