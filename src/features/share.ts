import { html } from 'lit';
import { DAILY } from '../engine/seed.js';
import { nextTask } from '../platform/lifetime.js';
import { shareableAddress, shareText } from '../platform/share.js';
import { css } from '../platform/style-sheets.js';
import type { Share } from '../ui/content.js';
import { wanted } from '../ui/hud.js';
import { SHARE } from '../ui/icons.js';
import type { FeatureContext } from './feature.js';
import type { Part } from './part.js';

export const styles = css`
  textarea {
    display: block;
    width: 100%;
    margin-top: 0.3em;
    padding: 0.4em;
    border-color: var(--_line);
    color: var(--_text);
    resize: none;
  }
`;

/** Offers to share a result: by itself in a daily game, and else where `hud` asks. */
export function share(context: FeatureContext): Part {
  const { element, play, t } = context;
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

    present(game, { title, result, sharedLines, earlierResult }): Share {
      const run = async (): Promise<void> => {
        const lines = [
          play.settings.seed && play.canEarn ? `${title} ${game.seed}` : title,
          earlierResult ?? context.resultLine(game),
          ...sharedLines,
          shareableAddress(element.ownerDocument.location),
        ];
        const text = lines.filter(Boolean).join('\n');
        const outcome = await shareText(text);
        if (outcome === 'copied') context.notify(t('copied'));
        if (outcome === 'refused') await offerByHand(text);
      };
      const optional = play.settings.seed !== DAILY || !play.canEarn;
      const command = { id: 'share', label: t('share'), icon: SHARE, optional, run };
      const isOffered = !!earlierResult && wanted([command], element.hud).length > 0;
      const field = html`<label class="copy">
        ${t('copyByHand')}<textarea readonly dir="auto" rows="4" .value=${byHand}></textarea>
      </label>`;
      return {
        commands: [(!!result || isOffered) && { ...command, place: result ? 'result' : 'offer' }],
        footer: byHand ? field : undefined,
      };
    },
  };
}
