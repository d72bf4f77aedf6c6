/** What the contest tells its player. Each is empty where there is nothing to say. */
import type { TextController, Translate } from '../../platform/text.js';
import type { Entrant } from './entrant.js';

const NO_PRIZE = { codes: 'contest.owed', address: 'contest.noPrize', had: 'contest.hadPrize' };

export function dateOf(time: number | null | undefined, { lang }: TextController): string {
  return time
    ? new Date(time).toLocaleString(lang, { dateStyle: 'long', timeStyle: 'short' })
    : '…';
}

/** Why the game on the board does not count. */
export function obstacleText(
  { obstacle: known, terms, port }: Entrant,
  text: TextController,
): string {
  // The contest may have closed since a game that waits for Play was dealt.
  const isTooLate = terms?.status === 'closed' && port.play.phase === 'ready';
  const obstacle = isTooLate ? 'closed' : known;
  const date = dateOf(obstacle === 'early' ? terms?.opens : terms?.closes, text);
  return obstacle ? text.t(`contest.${obstacle}`, { date }) : '';
}

function questionText({ form, identity }: Entrant, t: Translate, faulty?: string): string {
  if (faulty === 'name') return t('contest.badName');
  const label = form.terms?.fields.find(({ name }) => name === faulty)?.label;
  if (label) return t('contest.badField', { label });
  return t(form.isLacking(identity.player) ? 'contest.form' : 'contest.naming');
}

/** Where the player's result stands, in plain words. */
export function deliveryText(entrant: Entrant, text: TextController): string {
  const { standing, terms, memory, isPlaying } = entrant;
  const { delivery } = entrant.results;
  const { t } = text;
  const placed = (place: number | null): string =>
    place ? t('contest.placed', { place }) : t('contest.unplaced');
  if (standing?.isErased && /idle|entered/.test(delivery.state)) return t('contest.erased');
  switch (delivery.state) {
    case 'idle':
      return standing?.near.length ? placed(standing.place) : '';
    case 'entered':
      return placed((standing?.near.length ? standing : delivery.answer).place);
    case 'asking':
      return isPlaying ? '' : questionText(entrant, t, delivery.faulty);
    case 'refused': {
      const { code, message } = delivery.refusal;
      const reason =
        code === 'closed' ? t('contest.closed', { date: dateOf(terms?.closes, text) }) : message;
      return t('contest.refused', { reason });
    }
    case 'waiting':
      return t(memory.isFleeting ? 'contest.waitingHere' : 'contest.waiting');
    default:
      return t(`contest.${delivery.state}`);
  }
}

/** Why the leaderboard has a longer time than the game showed. */
export function timingText(entrant: Entrant, text: TextController): string {
  const isNews = entrant.results.delivery.state === 'entered';
  const { why, boardMs = 0 } = (isNews ? entrant.identity.player.timing : entrant.timing) ?? {};
  return why ? text.t(`contest.${why}`, { time: text.exactTime(boardMs) }) : '';
}

/** Why a winner has no prize. */
export function prizeText({ standing }: Entrant, { t }: TextController): string {
  return standing?.whyNoPrize ? t(NO_PRIZE[standing.whyNoPrize]) : '';
}
