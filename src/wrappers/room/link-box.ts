import { html, type TemplateResult } from 'lit';
import { shareText } from '../../platform/share.js';
import type { Translate } from '../../platform/text.js';
import { icon } from '../../ui/icons.js';
import { LINK } from '../icons.js';

/** A link, the button that copies or shares it, and a line that says how that went. */
export function linkBox(link: string, label: string, t: Translate): TemplateResult {
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const box = (currentTarget as Element).parentElement!;
    const result = await shareText(link);
    if (result === 'refused') box.querySelector('input')!.select();
    const words = { shared: '', copied: t('copied'), refused: t('copyByHand') };
    box.querySelector('[role=status]')!.textContent = words[result];
  };
  return html`<input
      readonly
      dir="ltr"
      aria-label=${label}
      .value=${link}
      @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    />
    <button class="primary" part="button" autofocus @click=${copy}>
      ${icon(LINK)}${t('room.copy')}
    </button>
    <p class="quiet" role="status"></p>`;
}
