import { css } from '../platform/style-sheets.js';
import { controlStyles } from '../ui/styles/controls.js';
import { frameStyles } from '../ui/styles/frame.js';
import { themeStyles } from '../ui/styles/themes.js';

/**
 * A wrapper's own controls go in a `.frame`, which has the games' colours, font and buttons.
 * The slot of its games stays outside that, so that they inherit from the page as ever.
 */
export const wrapperStyles = [
  themeStyles,
  frameStyles,
  controlStyles,
  css`
    .frame.mixed {
      margin-bottom: 6px;
      padding: 0.6em 14px;
      font-weight: 600;
    }
    .title {
      font-weight: 800;
      overflow-wrap: anywhere;
    }
    button.primary {
      border-radius: calc(var(--_radius) * 2);
      box-shadow:
        inset 0 -3px #0003,
        inset 0 1px #fff4;
      font-weight: 800;
    }
  `,
];
