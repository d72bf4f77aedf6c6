import { css } from '../../platform/style-sheets.js';

/** A game's bar and board, and what passes over them. */
export const stageStyles = css`
  .frame {
    height: 100%;
    min-height: inherit;
    max-height: inherit;
  }
  .natural:has(+ :is(.full, :fullscreen)) {
    height: var(--_height);
  }
  .frame.full {
    position: fixed;
    inset: 0;
    z-index: 2147483647;
    min-height: 0;
    max-height: none;
    border-radius: 0;
  }
  .hud {
    position: relative;
    z-index: 1;
    display: flex;
    flex: none;
    align-items: center;
    height: max(52px, 2.6em);
    padding: 0 4px;
    -webkit-user-select: none;
    user-select: none;
  }
  .hud dl {
    margin-inline-start: 10px;
  }
  .hud dd {
    font-size: var(--_emphasis, 1.1em);
    font-weight: var(--_bold);
  }
  .gap {
    flex: 1;
  }
  .stage {
    --_grown: 0px;
    position: relative;
    flex: 1 1 auto;
    min-height: 0;
    overflow: clip;
    background: var(--_surface);
  }
  /* Gives the stage its height where the page gives none. A game may restyle it. */
  .sizer {
    width: 100%;
    aspect-ratio: var(--_aspect, 1.5);
    min-height: min(22em, 100svh - 5em);
    max-height: max(12em, 100svh - 6em - var(--_above, 0px) - var(--_asking, 0px));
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
  .keyed:focus::after {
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
  .confetti {
    position: absolute;
    top: -14px;
    width: 8px;
    height: 12px;
    border-radius: 2px;
    pointer-events: none;
  }
  .count,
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
  /* See notice-place.ts. */
  .notice {
    top: calc(var(--_bar) + 4px);
    z-index: 2;
    inset-inline: 4px;
    padding: 0.4em 0.9em;
    border-radius: calc(var(--_radius) * 0.8);
    line-height: 1.2;
    animation-name: fade;
  }
  .live ~ .notice:not([data-in-bar]) {
    top: auto;
    bottom: 4px;
  }
  .notice[data-in-bar] {
    inset: 4px auto auto var(--_left);
    display: grid;
    align-items: center;
    width: var(--_width);
    min-height: 44px;
    padding-block: 0.2em;
    background: color-mix(in srgb, var(--_accent) 15%, var(--_background));
    color: var(--_text);
    font-weight: 600;
  }
  .stage:has(.menu) ~ .notice:not([data-in-bar]) {
    display: none;
  }
  /* What is left of a card for a moment, as it goes. */
  .afterimage {
    position: absolute;
    border-radius: var(--_radius);
    background: var(--_background);
    pointer-events: none;
  }
`;
