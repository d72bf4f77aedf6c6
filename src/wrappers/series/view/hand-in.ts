import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { download, fileStem } from '../../../platform/download.js';
import { copyText, hasShareSheet, shareText } from '../../../platform/share.js';
import { SAVE, SHARE } from '../../../ui/icons.js';
import { COPY } from '../../icons.js';
import { qrCode } from '../../qr-code.js';
import type { Scene } from '../scene.js';
import { button } from './bar.js';

const MAX_FILE_NAME = 80;

/** The result, and every way to get it to a teacher. */
export function renderHandIn(scene: Scene): TemplateResult {
  const { series, journey, t } = scene;
  const text = series.resultText();
  const report = (outcome: 'shared' | 'copied' | 'refused' | 'saved'): void => {
    const dialog = series.shadowRoot!.querySelector('dialog')!;
    const words = {
      shared: '',
      copied: t('copied'),
      refused: t('copyByHand'),
      saved: t('seriesSaved'),
    };
    dialog.querySelector('[role=status]')?.replaceChildren(words[outcome]);
    if (outcome === 'refused') dialog.querySelector('textarea')?.select();
    scene.isHandedIn = journey.isComplete;
    series.requestUpdate();
  };
  const save = (): void => {
    const stem = fileStem(`${scene.pupilName} ${series.headline ?? ''}`) || 'result';
    const name = [...stem].slice(0, MAX_FILE_NAME).join('');
    download(`${text}\n`, `${name}.txt`, 'text/plain;charset=utf-8');
    report('saved');
  };
  const ways = [
    hasShareSheet() && {
      label: t('seriesShare'),
      icon: SHARE,
      run: () => shareText(text).then(report),
    },
    { label: t('seriesCopy'), icon: COPY, run: () => copyText(text).then(report) },
    { label: t('seriesSave'), icon: SAVE, run: save },
  ].filter((way) => !!way);
  const label = t('seriesQr');
  return html`<p .textContent=${t('seriesHandInText')}></p>
    ${journey.isComplete ? nothing : html`<p class="trouble" .textContent=${t('seriesHandInEarly')}></p>`}
    <div class="actions ways">${ways.map((way, at) => button(way, at ? '' : 'primary'))}</div>
    <p class="quiet" role="status"></p>
    <textarea
      readonly
      rows="5"
      dir="auto"
      aria-label=${t('seriesHandIn')}
      .value=${text}
    ></textarea>
    ${guard([text, label], () => qrCode(text, label))}`;
}
