import { html, type TemplateResult } from 'lit';
import { encodeQr } from './libraries.js';

/** A longer link would give a code too fine for a camera. */
const MAX_LENGTH = 600;

export function qrCode(text: string, label: string): TemplateResult | undefined {
  if (text.length > MAX_LENGTH) return;
  const { size, data } = encodeQr(text, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}>
    <path d=${squares.join('')} />
  </svg>`;
}
