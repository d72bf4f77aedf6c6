import { css } from '../../../kit/view.js';

export const jumperStyles = css`
  /* The fall is seen first. */
  .result {
    animation-delay: 0.9s;
  }
`;
