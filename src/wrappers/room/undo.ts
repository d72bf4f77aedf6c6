import { piecesNamed } from '../../engine/room-protocol.js';
import type { Group } from '../../engine/room-table.js';
import { locksPlaced, type Action, type Jigsaw } from './jigsaw.js';

type Position = Omit<Group, 'members'> & { size: number };

const positionOf = ({ members, ...group }: Group): Position => ({ ...group, size: members.length });
const describe = ({ id, x, y, turn, tray, size }: Position): string =>
  JSON.stringify([id, x, y, turn, tray, size]);

/** The ordinary moves that lead from where some groups are back to where they were. */
function movesBack(action: Action, before: Position[], after: Position[]): object[] {
  const [{ id, x, y, tray }] = before;
  const pieces = before.map((position) => position.id);
  if (action.type === 'turn') return [action, action, action];
  if (action.type === 'swap') return [action];
  if (before.some((position) => position.tray !== tray)) return [];
  if (tray !== null) return [{ type: 'tray', pieces, name: tray }];
  if (action.type === 'shift')
    return [{ type: 'shift', pieces, dx: x - after[0].x, dy: y - after[0].y }];
  if (before.length === 1) return [{ type: 'drop', piece: id, x, y }];
  return action.type === 'tray' ? [{ type: 'tray', pieces, name: null }] : [];
}

/** The way back from this player's last move, for as long as there is one. */
export class LastMove {
  #moves: object[] = [];
  #after: Position[] = [];

  constructor(readonly game: Jigsaw) {}

  /** The pieces that it would move. */
  get pieces(): number[] {
    return this.#after.map(({ id }) => id);
  }

  /** Empty once a join, a refusal or a tidy has left the pieces elsewhere. */
  get wayBack(): object[] {
    const now = this.#positionsOf(this.pieces);
    return `${now.map(describe)}` === `${this.#after.map(describe)}` ? this.#moves : [];
  }

  /** Makes a move through `make`, and notes the way back if that succeeds. */
  note(action: Action, make: () => boolean): boolean {
    const pieces = piecesNamed(action);
    const before = this.#positionsOf(pieces);
    if (!make()) return false;
    const after = (this.#after = this.#positionsOf(pieces));
    const hasJoined = after.some(
      ({ id, size, placed }, i) =>
        id !== before[i].id || size !== before[i].size || (placed && locksPlaced(this.game)),
    );
    this.#moves = hasJoined || !pieces.length ? [] : movesBack(action, before, after);
    return true;
  }

  /** Someone else has made a move. */
  touched(action: Action): void {
    const { groups } = this.game.world;
    const mine = new Set(this.pieces);
    if (piecesNamed(action).some((piece) => mine.has(groups[piece].id))) this.forget();
  }

  forget(): void {
    this.#moves = [];
  }

  #positionsOf(pieces: number[]): Position[] {
    return [...new Set(pieces.map((piece) => this.game.world.groups[piece]))].map(positionOf);
  }
}
