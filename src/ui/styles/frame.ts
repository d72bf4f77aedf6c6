import { css } from 'lit';

// Private properties start with an underscore, so that they never shadow the page's own in a slot.
export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    /* No valid visibility, so a stamped reward inherits its own: see features/reward.ts. */
    --_reward: earned;
  }
  :host([hidden]) {
    display: none;
  }
  /* Wants 640 px where a parent shrinks to fit, and gives way where there is less. */
  .natural {
    display: grid;
    grid-template-columns: minmax(0, 640px);
  }
  .natural:has(+ :is(.full, :fullscreen)) {
    height: var(--_height);
  }
  .frame {
    all: initial;
    visibility: inherit;
    color-scheme: inherit;
    pointer-events: inherit;
    --_background: var(--playtags-background, #faf7f2);
    --_surface: var(--playtags-surface, #ebe5da);
    --_text: var(--playtags-text, #23262e);
    --_accent: var(--playtags-accent, #2c5bd4);
    --_on-accent: var(--playtags-on-accent, #fff);
    --_radius: var(--playtags-radius, 14px);
    --_tint: color-mix(in srgb, var(--_text) 9%, transparent);
    --_line: color-mix(in srgb, var(--_text) 16%, transparent);
    --_quiet: color-mix(in srgb, var(--_text) 76%, var(--_background));
    display: flex;
    flex-direction: column;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    box-sizing: border-box;
    height: 100%;
    min-height: inherit;
    max-height: inherit;
    overflow: hidden;
    overflow: clip;
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    font: medium/1.35 var(--playtags-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: transparent;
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
  }
  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 9;
    border: 1px solid var(--_line);
    border-radius: inherit;
    pointer-events: none;
  }
  .frame.full {
    position: fixed;
    inset: 0;
    z-index: 2147483647;
    min-height: 0;
    max-height: none;
    border-radius: 0;
  }
  .frame * {
    box-sizing: border-box;
  }
  .probe {
    position: absolute;
    visibility: hidden;
    forced-color-adjust: none;
    color: var(--_text);
    background: var(--_background);
    outline-color: CanvasText;
    border-color: var(--_accent) var(--_on-accent) #0000 var(--_surface);
    transition: 1ms;
  }
  .stage {
    --_grown: 0px;
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow: hidden;
    overflow: clip;
    background: var(--_surface);
  }
  /* Gives the stage its height where the page gives none. A game may restyle it. */
  .sizer {
    width: 100%;
    aspect-ratio: var(--_aspect, 1.5);
    min-height: min(22em, 100svh - 5em);
    max-height: max(12em, 100svh - 6em - var(--_above, 0px));
    margin-bottom: var(--_grown);
  }
  .board {
    position: absolute;
    inset: 0 0 var(--_grown);
    direction: ltr;
    outline: 0;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    isolation: isolate;
  }
  .live .board,
  [data-settling] {
    touch-action: none;
  }
  /* A last tap of the game must not land on what has just come. */
  [data-settling] * {
    pointer-events: none !important;
  }
  .backdrop {
    object-fit: cover;
  }
  .backdrop,
  .board > canvas,
  .overlay {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .overlay > * {
    pointer-events: auto;
  }
  .board.keyed:focus::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 9999;
    border: 2px solid var(--_accent);
    border-radius: 0 0 var(--_radius) var(--_radius);
    pointer-events: none;
  }
  .veiled .board > *,
  .veiled .overlay {
    visibility: hidden;
    opacity: 0;
  }
  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }
  .across {
    left: 100%;
  }
  .down {
    top: 100%;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .confetti {
    position: absolute;
    top: -14px;
    width: 8px;
    height: 12px;
    border-radius: 2px;
    pointer-events: none;
  }
  .notice,
  .prompt {
    position: absolute;
    top: 0.75em;
    inset-inline: 0.75em;
    width: fit-content;
    margin: auto;
    padding: 0.5em 1em;
    border-radius: 1.2em;
    background: var(--_text);
    color: var(--_background);
    forced-color-adjust: none;
    font-size: 0.875em;
    text-align: center;
    pointer-events: none;
    animation: rise 0.2s;
  }
  /* A notice takes the readouts' place in the bar, and so keeps clear of play. */
  .hud ~ .notice {
    top: 4px;
    z-index: 2;
    inset-inline: 4px 92px;
    width: auto;
    display: grid;
    align-items: center;
    min-height: 44px;
    padding: 0.2em 0.9em;
    border-radius: calc(var(--_radius) * 0.8);
    background: color-mix(in srgb, var(--_accent) 15%, var(--_background));
    color: var(--_text);
    font-weight: 600;
    line-height: 1.2;
    animation-name: fade;
  }
  /* What is left of a card for a moment, as it goes. */
  .afterimage {
    position: absolute;
    border-radius: var(--_radius);
    background: var(--_background);
    pointer-events: none;
  }
  .spinner {
    position: absolute;
    inset: 0;
    width: 36px;
    height: 36px;
    margin: auto;
    border: 4px solid var(--_line);
    border-top-color: var(--_accent);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @keyframes fade {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }
  @media (prefers-reduced-motion) {
    .frame :not(.probe) {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .frame[data-theme][class] {
      --_background: Canvas;
      --_surface: Canvas;
      --_text: CanvasText;
      --_accent: Highlight;
      --_on-accent: HighlightText;
      color-scheme: light dark;
    }
  }
`;
