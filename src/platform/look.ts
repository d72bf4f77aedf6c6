import type { LitElement } from 'lit';
import { sameJson } from '../engine/field.js';
import { viewOf, whileConnected } from './lifetime.js';

/** The theme, the `--playtags-*` properties and the player's settings, as a canvas needs them. */
export interface Look {
  dark: boolean;
  classic: boolean;
  reducedMotion: boolean;
  /** The colours below are then the system's. */
  forcedColors: boolean;
  text: string;
  background: string;
  /** The table or field that the game is played on. */
  surface: string;
  accent: string;
  /** Readable on `accent`. */
  onAccent: string;
  /** A font family list. */
  font: string;
  /** Those of the game's own colours that the page has set. Forced colours have none. */
  colors: Record<string, string | undefined>;
}

/** Colour properties that the probe does not otherwise use. Each reads one of a game's own colours. */
const CARRIERS = [
  'borderBottomColor',
  'textDecorationColor',
  'columnRuleColor',
  'caretColor',
  'floodColor',
] as const;
const UNSET = 'rgba(0, 0, 0, 0)';

const QUERIES = [
  '(prefers-reduced-motion: reduce)',
  '(forced-colors: active)',
  '(prefers-color-scheme: dark)',
];

function isLight(color: string): boolean {
  const [first, green, blue] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  if (color.startsWith('rgb')) return 0.3 * first + 0.59 * green + 0.11 * blue > 140;
  // The other computed forms lead with a lightness, or near enough.
  return first > (color[0] === 'l' ? 60 : 0.65);
}

/**
 * Reads the look from a probe element, which the style sheet paints with every colour. The probe
 * has a transition, so a live change of the page's theme arrives as an event, with no polling.
 */
export class LookController {
  readonly probe = document.createElement('i');
  value: Look = {
    dark: false,
    classic: false,
    reducedMotion: false,
    forcedColors: false,
    text: '#000',
    background: '#fff',
    surface: '#eee',
    accent: '#00f',
    onAccent: '#fff',
    font: 'sans-serif',
    colors: {},
  };
  readonly #host: LitElement & { theme: string };
  readonly #colors: string[];
  readonly #changed: () => void;

  constructor(host: LitElement & { theme: string }, changed: () => void, colors: string[] = []) {
    this.#colors = colors;
    this.#host = host;
    this.#changed = changed;
    this.probe.className = 'probe';
    colors.forEach(
      (name, i) => (this.probe.style[CARRIERS[i]] = `var(--playtags-${name}, ${UNSET})`),
    );
    whileConnected(host, (listen, view) => {
      const read = (): void => this.read();
      listen(this.probe, 'transitionend', read);
      for (const query of QUERIES) listen(view.matchMedia(query), 'change', read);
    });
  }

  read(): void {
    const { probe } = this;
    const frame = probe.parentElement;
    if (!frame?.isConnected) return;
    const view = viewOf(probe);
    const settled = (): CSSStyleDeclaration => {
      for (const transition of probe.getAnimations()) transition.finish();
      return view.getComputedStyle(probe);
    };
    // Each attribute changes the colours that are read after it.
    const dark = isLight(settled().outlineColor);
    frame.toggleAttribute('data-dark', dark);
    frame.toggleAttribute('data-light-accent', isLight(settled().borderTopColor));
    const style = settled();
    const [reducedMotion, forcedColors] = QUERIES.map((query) => view.matchMedia(query).matches);
    const colors = this.#colors
      .map((name, i) => [name, style[CARRIERS[i]]])
      .filter(([, color]) => color !== UNSET && !forcedColors);
    const value: Look = {
      dark,
      classic: this.#host.theme === 'classic',
      reducedMotion,
      forcedColors,
      text: style.color,
      background: style.backgroundColor,
      surface: style.borderLeftColor,
      accent: style.borderTopColor,
      onAccent: style.borderRightColor,
      font: style.fontFamily,
      colors: Object.fromEntries(colors) as Look['colors'],
    };
    if (sameJson(value, this.value)) return;
    this.value = value;
    this.#changed();
  }
}
