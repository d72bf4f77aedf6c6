/** Only type-checked. */
import 'playtags';
import { createGame, verify } from 'playtags/engine';

const jigsaw = document.querySelector('jigsaw-board')!;
jigsaw.pieces = 100;
jigsaw.addEventListener('move', ({ detail }) => detail.progress.toFixed(2));
jigsaw.addEventListener('error', ({ detail }) => detail.code === 'image');
document.addEventListener('gameover', ({ detail }) => detail.reason);
document.createElement('snake-game').pilot = ({ food }) => ({
  type: 'steer',
  to: food[0][0] ? 'up' : 'down',
});

const verdict = verify(createGame('sliding-puzzle', { size: 3 }).save());
if (verdict.ok) verdict.moves.toFixed();

// @ts-expect-error -- no such cut
jigsaw.cut = 'round';
// @ts-expect-error -- a jigsaw does not slide
jigsaw.act({ type: 'slide', cell: 1 });
// @ts-expect-error -- a refused record has no moves
verdict.moves.toFixed();
