import { css } from '../../platform/style-sheets.js';

// Each ring is light and dark at once, so that it shows on any picture.
export const gridStyles = css`
  .stage {
    --_dots: radial-gradient(#8883 1.2px, #8880 1.8px) 0 0 / 18px 18px;
    background: var(--_ornament, radial-gradient(#ffffff14 20%, #0000001c), var(--_dots))
      var(--_surface);
  }
  .mark {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 2;
    border: clamp(2px, var(--_unit) / 20, 4px) solid var(--_accent);
    border-radius: min(var(--_radius), var(--_unit) * 0.1);
    box-shadow:
      0 0 0 2px var(--_on-accent),
      inset 0 0 0 2px var(--_on-accent);
    forced-color-adjust: none;
    pointer-events: none;
  }
  .mark.cursor {
    z-index: 3;
    border-color: var(--_text);
    --_on-accent: var(--_background);
    opacity: 0;
  }
  .keyed:focus .cursor {
    opacity: 1;
  }
  .mark.hint {
    border-style: dashed;
    animation: beckon 0.5s 2;
  }
  .mark svg {
    position: absolute;
    right: 4%;
    bottom: 4%;
    width: clamp(14px, var(--_unit) * 0.32, 36px);
    height: auto;
    padding: min(6px, var(--_unit) / 20);
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: 0 0 0 2px;
    stroke-width: 2.6;
  }
  @keyframes beckon {
    50% {
      background: #fff8;
    }
  }
`;
