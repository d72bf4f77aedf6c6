import { html, nothing } from 'lit';
import type { Translate } from '../platform/text.js';
import { commandsAt } from './commands.js';
import { resultText, type Content, type Result } from './content.js';
import { controlButton, type Command } from './controls.js';
import { readoutList, wanted } from './hud.js';
import { FILM, RESTART, STAR, icon } from './icons.js';
import { optionalReplaying } from './optional-replaying.js';
import { summaryButton } from './pickers.js';
import type { Screen } from './screens.js';
import type { Shell } from './shell.js';

/** The camera and the bin show no label, which leaves room for the label of the offer before each. */
const PLAIN_ICONS = /^photo(Take|Remove)$/;

/** The stars of a win, and the badge of a new best. */
function awards({ stars, isNewBest }: Result, t: Translate): unknown {
  const row = html`<div
    class="stars"
    part="stars"
    role="img"
    aria-label=${t('stars', { count: stars })}
  >
    ${[1, 2, 3].map((star) => html`<i class=${star <= stars ? 'earned' : ''}>${icon(STAR)}</i>`)}
  </div>`;
  const badge = html`<div class="badge" part="badge" .textContent=${t('newBest')}></div>`;
  return [stars ? row : nothing, isNewBest ? badge : nothing];
}

/** The start, pause or result screen. `commands` are those that the author allows. */
export function phaseScreen(
  { t, session, dealer, element, dialogs, optionals }: Shell,
  content: Content,
  commands: Command[],
): Screen | undefined {
  const { phase, live } = session;
  if (element.screens === 'none' || !live) return;
  const { title, tagline, emblem, pickers, result, notes } = content;
  const offers = commandsAt(content, 'offer');
  const start = (): void => session.byHand(() => dealer.start());
  if (phase === 'ready') {
    const picks = pickers.map(({ word, summary, render }) =>
      summary ? summaryButton(t(word), summary(), () => dialogs.open(word)) : render(),
    );
    const note = notes.length
      ? html`<p class="note" .textContent=${notes.join(' · ')}></p>`
      : nothing;
    const buttons = offers.map((offer) => controlButton(offer, !PLAIN_ICONS.test(offer.id)));
    // A puzzle may have four offers, which are too many to stay in sight with Play.
    const [row, items] = live.isRealTime ? ['picks', picks] : ['offers', buttons];
    return {
      name: 'start',
      title,
      text: tagline,
      emblem,
      dismiss: start,
      body: html`${note}<slot name="start"></slot>${live.isRealTime ? nothing : picks}`,
      primary: { label: t('play'), run: start },
      secondary: live.isRealTime ? offers : [],
      footer: items.length ? html`<div class=${row}>${items}</div>` : nothing,
    };
  }
  if (phase === 'paused') {
    const offered = commands.filter(({ id }) => id === 'restart' || id === 'help');
    const aids = content.commands.filter(({ isAid }) => isAid);
    const primary = { label: t('resume'), run: start };
    const secondary = [...offers, ...aids, ...offered];
    return {
      name: 'pause',
      title: t('paused'),
      text: notes.join(' · '),
      primary,
      secondary,
      dismiss: start,
    };
  }
  if (!result) return;
  const watch = (): void =>
    optionals.use(optionalReplaying, ({ Replay }) => {
      // The player may have begun another game while the part was on its way.
      if (session.game === live)
        void session.watch(new Replay(session.engine, live.save(), Infinity));
    });
  const replay = { id: 'replay', label: t('replay'), icon: FILM, run: watch };
  const actions = wanted([replay, ...commandsAt(content, 'result')], element.hud);
  const next = wanted(commandsAt(content, 'next'), element.hud);
  const offerButtons = [...next, ...offers].map((offer) => controlButton(offer, true));
  const again = { label: t('playAgain'), run: () => dialogs.confirm(t('playAgain'), start) };
  if (result.onward && !session.source?.isShared)
    actions.unshift({ ...again, id: 'again', icon: RESTART });
  return {
    name: 'result',
    title: result.title,
    text: resultText(result),
    // An arcade game without stars would end on bare figures.
    emblem: [
      live.isRealTime && !result.stars && !result.panel ? emblem : nothing,
      awards(result, t),
    ],
    // The author's words come first, since in a low box the rest must be scrolled to.
    body: html`<slot name="reward"></slot>
      <slot name=${phase === 'solved' ? 'solved' : 'gameover'}></slot>
      ${result.panel}${readoutList(result.stats)}${offerButtons}`,
    primary: result.onward ?? again,
    secondary: actions.map((action) => ({ ...action, isIconOnly: true })),
  };
}
