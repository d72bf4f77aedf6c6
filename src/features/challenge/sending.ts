/** The dialog that asks for a name, and hands the link over. */
import { html } from 'lit';
import { nextTask } from '../../platform/lifetime.js';
import { hasShareSheet, shareText } from '../../platform/share.js';
import type { FeatureContext } from '../feature.js';
import { MAX_NAME_LENGTH } from './standings.js';

/** Lasts as long as the page, for the next link. */
let lastName = '';

async function focusField({ element }: FeatureContext): Promise<void> {
  // By then the field is there, and the click has handed the focus to the card.
  await nextTask();
  const field = element.shadowRoot!.querySelector<HTMLInputElement>('.sending > *');
  field?.focus();
  field?.select();
}

function offerByHand(context: FeatureContext, title: string, link: string): void {
  const { dialogs, t } = context;
  const body = html`<label class="sending">
    ${t('copyByHand')}<textarea readonly dir="ltr" rows="4" .value=${link}></textarea>
  </label>`;
  dialogs.open({ title, text: '', body, label: t('close') });
  void focusField(context);
}

/** `message` goes before the link in a share sheet. */
export function offerLink(
  context: FeatureContext,
  message: string,
  linkFor: (name: string) => string,
): void {
  const { dialogs, play, notify, t } = context;
  const title = t(play.race ? 'challenge.answer' : 'challenge');
  const send = async (): Promise<void> => {
    let link: string;
    try {
      link = linkFor(lastName);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return notify(t('challenge.failed'));
    }
    const outcome = await shareText(`${message}\n${link}`, link);
    if (outcome === 'copied') notify(t('copied'));
    if (outcome === 'refused') offerByHand(context, title, link);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    dialogs.close();
    void send();
  };
  const body = html`<label class="sending">
    ${t('challenge.name')}
    <input
      maxlength=${MAX_NAME_LENGTH}
      autocomplete="nickname"
      enterkeyhint="send"
      dir="auto"
      .value=${lastName}
      @input=${({ target }: { target: HTMLInputElement }) => (lastName = target.value)}
      @keydown=${onKey}
    />
  </label>`;
  dialogs.open({
    title,
    text: t(play.race ? 'challenge.aboutAnswer' : 'challenge.about'),
    body,
    label: t(hasShareSheet() ? 'challenge.share' : 'challenge.copy'),
    run: () => void send(),
  });
  void focusField(context);
}
