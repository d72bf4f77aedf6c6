import { css } from '../../../../kit/view.js';

export const referenceStyles = css`
  .reference {
    position: absolute;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_background);
    box-shadow:
      0 0 0 1px var(--_line),
      0 6px 20px #0005;
    direction: ltr;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .handle {
    display: flex;
    justify-content: end;
    height: 44px;
    cursor: move;
  }
  .handle::before {
    content: '';
    width: 21px;
    height: 14px;
    margin: auto auto auto 12px;
    background: radial-gradient(var(--_quiet) 1.2px, #0000 1.8px) 0 0 / 7px 7px;
  }
  .pane {
    position: relative;
    overflow: hidden;
    contain: strict;
  }
  .pane canvas {
    display: block;
    width: 100%;
    height: 100%;
    cursor: crosshair;
  }
  .pane i {
    position: absolute;
    border: 2px solid var(--_accent);
    outline: 1px solid var(--_on-accent);
    pointer-events: none;
  }
  .sizing {
    position: absolute;
    inset: auto 0 0 auto;
    width: 44px;
    height: 44px;
    background: linear-gradient(
      -45deg,
      var(--_background) 12%,
      var(--_quiet) 0 15%,
      var(--_background) 0 22%,
      var(--_quiet) 0 25%,
      var(--_background) 0 31%,
      #0000 0
    );
    clip-path: polygon(100% 0, 100% 100%, 0 100%);
    cursor: nwse-resize;
    forced-color-adjust: none;
  }
  @media (forced-colors: active) {
    .reference {
      outline: 1px solid;
    }
  }
`;
