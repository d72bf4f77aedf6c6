import { html, type TemplateResult } from 'lit';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM15 9V4H4v11h5',
  crop: 'M7 2v15h15M2 7h15v15',
  down: 'M12 5v14M6 13l6 6 6-6',
  file: 'M3 6h7l2 2h9v11H3z',
  join: 'M3 12h7M7 9l3 3-3 3M21 12h-7M17 9l-3 3 3 3',
  photo: 'M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M15 8h2v2h-2z',
  play: 'M8 5l11 7-11 7z',
  plus: 'M12 5v14M5 12h14',
  questions: 'M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.5',
  redo: 'M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  results: 'M4 5h16v14H4zM4 10h16M10 5v14',
  sentence: 'M3 8h7M13 8h8M3 16h11M17 16h4',
  sound: 'M4 10v4h4l5 4V6l-5 4zM17 9a4 4 0 0 1 0 6',
  turn: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 5',
  undo: 'M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3',
  up: 'M12 19V5M6 11l6-6 6 6',
};

type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

/** One that cannot be used keeps the focus, which `disabled` would drop. */
export function iconButton(
  name: IconName,
  label: string,
  run: () => unknown,
  isOff = false,
): TemplateResult {
  return html`<button
    class="tool"
    aria-label=${label}
    title=${label}
    aria-disabled=${isOff}
    @click=${() => isOff || run()}
  >
    ${icon(name)}
  </button>`;
}

export function labelledButton(name: IconName, label: string, run: () => unknown): TemplateResult {
  return html`<button class="button small" @click=${run}>${icon(name)}${label}</button>`;
}
