import type { ItemKind } from '../../rules/item.js';
import type { Pen } from './pen.js';

export const ITEM_COLORS: Record<ItemKind, string> = {
  rat: '#c3bcc6',
  cheese: '#ffc933',
  poison: '#b04ae0',
};

const PINK = '#ff9fb2';

/** Each is drawn round the origin, 20 units to a cell. The rat faces right. */
export const ITEM_ART: Record<ItemKind, (pen: Pen) => void> = {
  rat(pen) {
    const [fur, pink] = [pen.tint(ITEM_COLORS.rat), pen.tint(PINK)];
    const tailAndFeet = 'M-8 4C-14 3-13-3-10-5S-8-10-11-10M-4 7h2M3 7h2';
    pen.stroke(pen.ink, 2.8, tailAndFeet);
    pen.stroke(pink, 1.4, tailAndFeet);
    pen.oval(fur, 5.5, -4.6, 2.4, 2.6, 0.7);
    pen.solid(fur, 0.8, 'M-9 2C-9-6 0-6 4-3.5Q9-2 12 2.5Q8 6 2 6H-5Q-9 6-9 2z');
    pen.oval(fur, 1.4, -4.6, 3.5, 3.7, 0.7);
    pen.oval(pink, 1.5, -4.4, 2.2, 2.4);
    pen.oval(pink, 11.8, 2.4, 1.3, 1.3, 0.6);
    pen.oval(pen.ink, 6.4, 0.2, 1.2);
    pen.stroke(pen.ink, 0.5, 'M9 3.2L5 3M9 3.6L6 6.8M-6 1Q-2 0-2 5');
  },
  cheese(pen) {
    pen.solid(pen.tint(ITEM_COLORS.cheese), 0.8, 'M-9-1L3-8Q9-6 9-1V7H-9z');
    pen.solid(pen.tint('#ffe894'), 0.4, 'M-9-1L3-8Q9-6 9-1z');
    const hole = pen.look.forcedColors ? pen.ink : '#c98400';
    pen.oval(hole, -4.5, 3, 1.8);
    pen.oval(hole, 1, 4.4, 1.2);
    pen.oval(hole, 5.4, 2.2, 1.6);
  },
  poison(pen) {
    pen.solid(pen.tint('#f5ecd7'), 0.8, 'M-2.5 0L-3.5 8Q0 9.5 3.5 8L2.5 0z');
    pen.solid(pen.tint(ITEM_COLORS.poison), 0.8, 'M-9 1C-9-12 9-12 9 1Q0 4-9 1z');
    pen.stroke(pen.look.forcedColors ? pen.ink : '#fff', 1.8, 'M-2.5-5.5l5 5m0-5l-5 5');
  },
};
