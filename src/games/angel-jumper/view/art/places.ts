import { VIEW_HEIGHT, VIEW_WIDTH } from '../../rules/world.js';
import { stamp, type Pen, type Stamp } from './pen.js';
import { STAGE_HEIGHT, wrap, type Sky } from './sky.js';

/** Scenery passes this many times more slowly than the platforms. */
const DISTANCE = 3;
/** How far apart landmarks are, as they are seen. */
const GAP = 330;
/** Sides narrower than this have no room for landmarks of their own. */
const ROOMY = 90;

export const BIRDS = stamp([-42, -22, 84, 44], (pen) =>
  pen.line(
    'M-38 2q7-7 12 1 5-8 12-2M-4-16q6-6 10 1 4-7 10-2M16 16q6-5 10 1 4-6 10-2',
    pen.look.dark ? '#b9cbe8' : '#4d6f9e',
    2,
  ),
);

export const balloon = (color: string): Stamp =>
  stamp([-32, -38, 64, 96], (pen) => {
    pen.context.scale(1.4, 1.4);
    pen.tint('M-6 26C-10 16-22 10-22-4a22 22 0 0 1 44 0C22 10 10 16 6 26z', color);
    pen.tint('M-2 26C-12 0-12-26 0-26S12 0 2 26z', '#fffb');
    pen.tint('M-5 26h1v6h8v-6h1v14H-5z', '#a9774f');
  });

/** What is seen at the first stage of the climb. */
const FIELDS = [BIRDS, balloon('#ff8fa3'), balloon('#ffc65c')];

/** Whether the climb is near enough to the second stage's landmarks to fetch them. */
export const nearsHighPlaces = ({ height, top }: Sky): boolean => height / DISTANCE - top > GAP;

/** Landmarks drift by, in the column and beside it. Those behind the game are hazy, so that none is taken for a platform. */
export function drawPlaces(pen: Pen, { side, top, height, highPlaces = [] }: Sky): void {
  const places = [FIELDS, ...highPlaces];
  const risen = height / DISTANCE;
  const lanes = side > ROOMY ? [-1, 0, 1] : [0];
  for (const lane of lanes) {
    pen.context.globalAlpha = (lane ? 1 : 0.5) * (pen.look.dark ? 0.75 : 1);
    const first = 230 + lane * 110;
    const lowest = Math.max(0, Math.ceil((risen + first - VIEW_HEIGHT - 90) / GAP));
    for (let index = lowest, y; (y = risen + first - index * GAP) > top - 90; index++) {
      const place =
        places[Math.min(places.length - 1, Math.round((index * GAP * DISTANCE) / STAGE_HEIGHT))];
      const share = wrap(0.2 + index * 0.618 + lane * 0.3, 1);
      const x = lane
        ? VIEW_WIDTH / 2 + lane * (VIEW_WIDTH / 2 + 85 + share * Math.max(0, side - 150))
        : 50 + share * 220;
      pen.place(place[wrap(index + lane, place.length)], x, y);
    }
  }
  pen.context.globalAlpha = 1;
}
