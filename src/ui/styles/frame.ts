import { css } from '../../platform/style-sheets.js';

/** The box that games and wrappers share. */
export const frameStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
    /* This is no valid visibility, so a stamped reward inherits one: see platform/reward-stamp.ts. */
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
  .frame {
    all: initial;
    visibility: inherit;
    color-scheme: inherit;
    pointer-events: inherit;
    display: flex;
    flex-direction: column;
    position: relative;
    isolation: isolate;
    container-type: inline-size;
    box-sizing: border-box;
    overflow: clip;
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_text);
    font: medium/1.35 var(--playtags-font, system-ui, sans-serif);
    -webkit-tap-highlight-color: #0000;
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
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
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
`;
