import { css } from 'lit';
import { controlStyles } from '../ui/styles/controls.js';
import { frameStyles } from '../ui/styles/frame.js';

/**
 * A wrapper's own controls go in a `.frame`, which has the games' colours, font and buttons.
 * The slot of its games stays outside that, so that they inherit from the page as ever.
 */
export const wrapperStyles = [
  frameStyles,
  controlStyles,
  css`
    .frame {
      height: auto;
      min-height: 0;
      max-height: none;
    }
    .title {
      font-size: 1.4em;
      font-weight: 800;
      line-height: 1.2;
      overflow-wrap: anywhere;
    }
    .quiet {
      color: var(--_quiet);
      font-size: 0.9em;
    }
    button.primary {
      border-radius: calc(var(--_radius) * 2);
      box-shadow:
        inset 0 -3px #0003,
        inset 0 1px #fff4;
      font-weight: 800;
    }
    input:not([type='range']) {
      min-width: 0;
      min-height: 44px;
      padding: 0 0.7em;
      border: 1px solid var(--_quiet);
      border-radius: calc(var(--_radius) * 0.6);
      background: var(--_tint);
      color: inherit;
      font: inherit;
      /* An iPhone zooms in on a field with smaller text. */
      font-size: max(1em, 16px);
    }
    .frame [hidden],
    .frame[hidden] {
      display: none;
    }
  `,
];
