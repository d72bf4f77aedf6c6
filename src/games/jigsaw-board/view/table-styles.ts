import { css } from '../../../kit/view.js';

/** The theme's own colour, then green and blue felt, walnut, slate and white. */
export const TABLES = ['', 'green', 'blue', 'walnut', 'slate', 'white'];

// Gradients alone, so that nothing is fetched and no policy forbids them. The periods of the
// layers share no factor, so the eye finds no repeat.
export const tableStyles = css`
  .frame {
    --_table: var(--playtags-surface, #ecd9b8);
    --_light: radial-gradient(at 50% 35%, #ffffff14, #00000014);
    --_grain: #8a4a1012;
  }
  /* Dark pieces need a table that is lighter than they are. */
  .frame[data-dark] {
    --_table: var(--_surface);
    --_light: radial-gradient(at 50% 35%, #ffffff30, #ffffff14);
  }
  .frame[data-theme='classic'] {
    --_table: var(--_surface);
  }
  .stage[data-table='green'] {
    --_table: #2f6b4f;
  }
  .stage[data-table='blue'] {
    --_table: #34557f;
  }
  .stage[data-table='walnut'] {
    --_table: #6e4b32;
    --_grain: #1c0a002b;
  }
  .stage[data-table='slate'] {
    --_table: #2b2e35;
  }
  .stage[data-table='white'] {
    --_table: #fbfbfb;
  }
  /* Felt: rays far finer than a pixel come out as noise. */
  .stage {
    --_fibres: #ffffff0a 0 0.00011%, #0000 0 0.00023%, #00000010 0 0.00037%;
    --_texture:
      repeating-conic-gradient(at -31px -47px, var(--_fibres)) 0 0 / 97px 89px,
      repeating-conic-gradient(at 171px -23px, var(--_fibres)) 0 0 / 131px 113px;
    background: var(--_ornament, var(--_light), var(--_texture)) var(--_table);
  }
  /* Wood: a joint between planks, and two sets of long rings for the grain. */
  .frame:not([data-dark]) .stage:not([data-table]),
  .stage[data-table='walnut'] {
    --_rings: #0000 0 3%, var(--_grain) 8.6% 9%, #0000 9.6% 12%, var(--_grain) 14.4%, #0000 15%;
    --_texture:
      linear-gradient(#4a280026 1px, #ffffff24 0 2px, #0000 0) 0 0 / 64px 233px,
      repeating-radial-gradient(1900px 105px at 24% 31%, var(--_rings)) 0 0 / 100% 466px,
      repeating-radial-gradient(5200px 170px at 83% 77%, var(--_rings)) 0 0 / 100% 699px;
  }
`;
