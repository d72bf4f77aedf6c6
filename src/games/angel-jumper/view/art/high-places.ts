import { WHITE, discs, stamp, type Stamp } from './pen.js';
import { BIRDS, balloon } from './places.js';
import { CLOUD } from './sky.js';

const ISLAND = stamp([-66, -62, 132, 140], (pen) => {
  pen.tint('M-62 0h124L46 26 30 32 10 66-8 44-20 50-38 22-52 18z', '#a08a9c');
  pen.tint('M14 0h48L46 26 30 32 10 66l8-38z', '#84708a');
  pen.tint(
    'M-58-8Q0-22 58-8q12 12-6 13-10 8-22 1-14 8-28 0-14 8-28 0-12 6-24-1-16-1-8-13z',
    '#86cf8e',
  );
  pen.tint('M-30-10h12v82q-6 8-12 0z', '#d8f3ffcc');
  pen.tint('M22-12v-22h5v22z', '#84607a');
  pen.tint(discs(24, -44, 16, 10, -35, 11, 39, -35, 11, -44, -15, 8), '#5bb57a');
  pen.tint(discs(19, -48, 8), '#86cf8e');
});

const TEMPLE = stamp([-82, -84, 164, 136], (pen) => {
  pen.tint('M-46-54L0-80l46 26zM-44-52h88v6h-88zM-50-4h100v10H-50z', '#ffe9b8');
  for (const x of [-38, -17, 5, 27]) pen.tint(`M${x}-46h11v42h-11z`, '#fff8ee');
  pen.tint(discs(0, -63, 5), '#f7b13c');
  pen.tint(discs(-60, 22, 20, -32, 24, 25, 4, 26, 25, 38, 22, 23, 63, 20, 17), '#f3c9e2');
  pen.tint(discs(-58, 16, 17, -30, 17, 18, 4, 19, 19, 37, 16, 17, 61, 15, 14), WHITE);
});

const RAINBOW = stamp([-92, -70, 184, 88], (pen) => {
  ['#ff8fa3', '#ffc65c', '#a5e8a0', '#8fc4ff'].forEach((color, band) => {
    const radius = 64 - band * 7;
    pen.line(`M${-radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`, color, 7.5);
  });
  for (const x of [-54, 54]) pen.at(x, 0, () => pen.tint(CLOUD, WHITE), 0, 0.38);
});

const LANTERNS = stamp([-62, -56, 124, 118], (pen) => {
  for (const [x, y, size] of [
    [-30, 20, 1],
    [28, -26, 0.8],
    [38, 38, 0.55],
  ]) {
    const lantern = (): void => {
      for (const radius of [30, 22]) pen.tint(discs(0, 0, radius), '#ffb34722');
      pen.tint('M-8 14L-13-8Q0-22 13-8L8 14z', '#ff9f4a');
      pen.tint('M-4 14L-6-2Q0-9 6-2L4 14z', '#ffeaa6');
    };
    pen.at(x, y, lantern, 0, size);
  }
});

const COMET = stamp([-64, -42, 122, 80], (pen) => {
  pen.tint('M-54 16L56-40-44 34z', '#9be4ff44');
  pen.tint('M-52 20L20-20-46 30z', '#c9f1ff88');
  pen.tint(discs(-50, 26, 9), WHITE);
});

const planet = (color: string, isRinged?: boolean): Stamp =>
  stamp([-70, -42, 140, 84], (pen) => {
    pen.context.rotate(-0.3);
    if (isRinged) pen.line('M-64 0a64 14 0 0 1 128 0', '#e9d3ff', 6);
    pen.tint(discs(0, 0, 38), color);
    pen.tint(
      isRinged
        ? 'M-34-17h68l3 9h-74zM-31 22h62l-7 7h-48z'
        : discs(-14, -12, 9, 12, 14, 6, 15, -17, 4),
      '#fff3',
    );
    pen.tint('M18-33.5A38 38 0 1 1-27 27 44 44 0 0 0 18-33.5z', '#1a0b4044');
    if (isRinged) pen.line('M-64 0a64 14 0 0 0 128 0', '#e9d3ff', 6);
  });

/** What is seen at each stage above the fields: islands, the city of clouds, the night, and space. */
export const HIGH_PLACES = [
  [ISLAND, BIRDS, ISLAND, balloon('#9b8cf2')],
  [TEMPLE, RAINBOW],
  [LANTERNS, LANTERNS, COMET],
  [planet('#f2a65a', true), COMET, planet('#6cc7d9'), planet('#b48cf2', true), planet('#ef7f8e')],
];
