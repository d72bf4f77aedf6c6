import { css } from '../../platform/style-sheets.js';

/**
 * The themes, as tokens; a game's own are in its sheet. `look.ts` sets `data-dark`. Private names
 * start with an underscore, so that they never shadow the page's own properties in a slot.
 */
export const themeStyles = css`
  .frame {
    --_background: var(--playtags-background, #faf7f2);
    --_surface: var(--playtags-surface, #ebe5da);
    --_text: var(--playtags-text, #23262e);
    --_accent: var(--playtags-accent, #2c5bd4);
    --_on-accent: var(--playtags-on-accent, #fff);
    --_radius: var(--playtags-radius, 14px);
    --_tint: color-mix(in srgb, var(--_text) 9%, #0000);
    --_line: color-mix(in srgb, var(--_text) 16%, #0000);
    --_quiet: color-mix(in srgb, var(--_text) 76%, var(--_background));
    --_bold: 800;
    --_hud-gap: 1em;
    --_card-shadow: 0 1px 2px #0002, 0 12px 40px #0004;
    --_title-size: clamp(1.8em, 1.2em + 2.4cqw, 2.4em);
    --_title-weight: 850;
    --_title-line-height: 1.1;
    --_primary-size: 52px;
    --_primary-radius: calc(var(--_radius) * 2);
    /* Each rule gives its own value for these as a fallback, which a theme may replace. */
    --_ornament: initial;
    --_emphasis: initial;
    --_card-width: initial;
  }
  .frame[data-dark] {
    --_background: var(--playtags-background, #222631);
    --_surface: var(--playtags-surface, #161920);
    --_text: var(--playtags-text, #f0f2f6);
    --_accent: var(--playtags-accent, #8fb3ff);
  }
  .frame[data-light-accent] {
    --_on-accent: var(--playtags-on-accent, #10141d);
  }
  .frame[data-theme='light'],
  .frame[data-theme='classic'] {
    color-scheme: only light;
  }
  .frame[data-theme='dark'] {
    color-scheme: dark;
  }
  .frame[data-theme='classic'] {
    --_background: var(--playtags-background, #fff);
    --_surface: var(--playtags-surface, #fff);
    --_text: var(--playtags-text, #000);
    --_accent: var(--playtags-accent, #000);
    --_radius: var(--playtags-radius, 0);
    --_bold: 650;
    --_hud-gap: 0.8em;
    --_card-shadow: 0 6px 28px #0004;
    --_title-size: 1.4em;
    --_title-weight: 750;
    --_title-line-height: 1.2;
    --_primary-size: 44px;
    --_primary-radius: calc(var(--_radius) * 0.8);
    /* Where none is not a valid value, as in padding, this unsets the property. */
    --_ornament: none;
    --_emphasis: 1em;
    --_card-width: 21em;
  }
  @media (forced-colors: active) {
    .frame[data-theme][class] {
      color-scheme: light dark;
      --_background: Canvas;
      --_surface: Canvas;
      --_text: CanvasText;
      --_accent: Highlight;
      --_on-accent: HighlightText;
    }
  }
`;
