import { html } from 'lit';
import type { GameTypes } from '../engine/rules.js';
import { DAILY } from '../engine/seed.js';
import { nextTask } from '../platform/lifetime.js';
import { shareableAddress, shareText } from '../platform/share.js';
import { wanted } from '../ui/hud.js';
import { SHARE } from '../ui/icons.js';
import type { FeatureContext, Part } from './feature.js';

/** Offers to share a result: by itself in a daily game, and else where `hud` asks. */
export function share<T extends GameTypes>(context: FeatureContext<T>): Part<T> {
  const { element, session, t } = context;
  /** What the browser would neither share nor copy. */
  let byHand = '';

  const offerByHand = async (text: string): Promise<void> => {
    byHand = text;
    element.requestUpdate();
    // By then the field is there, and the click has handed the focus back to the card.
    await nextTask();
    const field = element.shadowRoot!.querySelector<HTMLTextAreaElement>('.copy textarea');
    field?.focus();
    field?.select();
  };

  return {
    phaseChanged: () => (byHand = ''),

    present(content, game): void {
      const { title, result, sharedLines, earlierResult, offers } = content;
      const run = async (): Promise<void> => {
        const lines = [
          session.seed ? `${title} ${game.seed}` : title,
          result ? context.resultLine(game) : earlierResult,
          ...sharedLines,
          shareableAddress(element.ownerDocument.location),
        ];
        const text = lines.filter(Boolean).join('\n');
        const outcome = await shareText(text);
        if (outcome === 'copied') context.notify(t('copied'));
        if (outcome === 'refused') await offerByHand(text);
      };
      const optional = session.seed !== DAILY;
      const control = { word: 'share', label: t('share'), icon: SHARE, optional, run };
      if (result) result.actions.push(control);
      else if (earlierResult) offers.push(...wanted([control], element.hud));
      if (!byHand) return;
      content.footer = html`<label class="copy">
        ${t('copyByHand')}<textarea readonly dir="auto" rows="4" .value=${byHand}></textarea>
      </label>`;
    },
  };
}
