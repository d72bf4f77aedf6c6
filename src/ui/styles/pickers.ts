import { css } from 'lit';

export const pickerStyles = css`
  /* The line is the button's description, and no part of its name. */
  small::after {
    content: attr(data-line);
  }
  .slider {
    display: flex;
    min-width: 0;
    align-items: center;
    gap: 0.7em;
    font-size: 0.9em;
    overflow-wrap: normal;
    text-align: start;
  }
  .slider bdi {
    min-width: 3.6em;
    white-space: nowrap;
  }
  .chips,
  .picks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
    min-width: 0;
  }
  .picks > * {
    flex: 1 1 100%;
  }
  :is(.chips, .slider) b {
    font-weight: 650;
  }
  :is(.chips, .slider) :is(svg, small),
  .styled .slider > span {
    display: none;
  }
  .chips button {
    padding: 0 0.7em;
    font-size: 0.85em;
  }
  .frame:not(.styled) .chips [aria-pressed='true'] {
    text-decoration: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 4px;
  }

  .styled :is(.chips, .slider) small {
    display: block;
    color: var(--_quiet);
    font-size: 0.86em;
    font-weight: 400;
    line-height: 1.2;
  }
  .styled :is(.chips, .slider) svg {
    display: block;
    width: 38px;
    height: 38px;
    padding: 6px;
    border-radius: min(var(--_radius), 11px);
    background: var(--_accent);
    color: var(--_on-accent);
    stroke-width: 1.4;
  }
  .styled .slider {
    padding: 0.3em 0.9em 0.3em 0.5em;
    border-radius: var(--_radius);
    background: var(--_tint);
  }
  .styled .slider bdi {
    min-width: 5.6em;
    order: -1;
  }
  .styled .slider svg {
    order: -2;
  }
  .styled .chips button {
    position: relative;
    display: grid;
    align-content: center;
    justify-content: start;
    gap: 0 0.6em;
    padding: 0.4em 0.55em;
    border: 2px solid transparent;
    border-radius: var(--_radius);
    background: var(--_tint);
    color: inherit;
    line-height: 1.2;
    overflow-wrap: break-word;
    text-align: start;
  }
  .styled .chips [aria-pressed='true'] {
    border-color: var(--_accent);
  }
  /* A tick, so that nothing is told by colour alone. */
  .styled .chips [aria-pressed='true']::after {
    content: '';
    position: absolute;
    top: 5px;
    inset-inline-end: 8px;
    width: 5px;
    height: 10px;
    border: solid var(--_accent);
    border-width: 0 2.5px 2.5px 0;
    rotate: 45deg;
  }
  .styled .sizes button {
    flex: 1 1 5.2em;
    justify-content: center;
    justify-items: center;
    gap: 0.15em;
    text-align: center;
  }
  .styled .sizes [aria-pressed='false'] svg {
    background: none;
    color: inherit;
  }
  .styled .modes button {
    flex: 1 0 14.5em;
    grid-template-columns: auto 1fr;
  }
  .styled .modes svg {
    grid-row: span 2;
    align-self: center;
    background: linear-gradient(hsl(var(--_hue) 70% 46%), hsl(var(--_hue) 70% 33%));
    color: #fff;
    stroke-width: 2;
    --_hue: 262;
  }
  .styled .modes :nth-child(5n + 2) svg {
    --_hue: 18;
  }
  .styled .modes :nth-child(5n + 3) svg {
    --_hue: 208;
  }
  .styled .modes :nth-child(5n + 4) svg {
    --_hue: 335;
  }
  .styled .modes :nth-child(5n) svg {
    --_hue: 158;
  }
  /* On the title screen they are one row to scroll, where the next card shows that there is more. */
  .styled .start .modes {
    flex-wrap: nowrap;
    justify-content: start;
    padding: 3px 3px 6px;
    overflow: auto;
    scroll-snap-type: x proximity;
    scroll-padding: 3px;
    --_fade: linear-gradient(90deg, #000 85%, #0003);
    -webkit-mask: var(--_fade);
    mask: var(--_fade);
  }
  .styled .start .modes:dir(rtl) {
    --_fade: linear-gradient(270deg, #000 85%, #0003);
  }
  .styled .start .modes button {
    flex-basis: min(13em, 82%);
    scroll-snap-align: start;
  }
  .styled .options .card {
    width: 44em;
  }
  .styled .options .card:not(:has(.modes)) {
    width: 24em;
  }
`;
