import 'playtags/react';
import 'playtags/sliding-puzzle';
import type { SlidingPuzzle } from 'playtags/sliding-puzzle';
import { StrictMode, useRef, useState } from 'react';

export function ReactApp() {
  const game = useRef<SlidingPuzzle>(null);
  const [result, setResult] = useState('');
  return (
    <StrictMode>
      <sliding-puzzle
        ref={game}
        board="1 2 / 0 3"
        timeLimit={90}
        hints="2"
        autostart
        style={{ width: 300 }}
        onsolved={({ detail }) =>
          setResult(`${detail.moves} of ${game.current?.state.tiles.length}`)
        }
      >
        <template slot="reward">
          <b>Prize</b>
        </template>
      </sliding-puzzle>
      <output>{result}</output>
    </StrictMode>
  );
}

/** Never shown: it holds what the types must refuse. */
export const Mistakes = () => [
  // @ts-expect-error -- no such cut
  <jigsaw-board cut="round" />,
  // @ts-expect-error -- a snake has no pieces
  <snake-game pieces={3} />,
  // @ts-expect-error -- only a lost game has a reason
  <tile-puzzle onsolved={({ detail }) => detail.reason} />,
  // @ts-expect-error -- the state is read-only
  <angel-jumper state={undefined} />,
];
