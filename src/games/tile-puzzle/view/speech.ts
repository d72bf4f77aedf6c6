import type { GridBoard, Translate } from '../../../kit/view.js';
import { isRight, type TileBoard } from '../rules/board.js';
import type { TileTypes, TileWorld } from '../rules/index.js';

/** How many turns a tile still needs, in words; nothing for an upright one. */
export function turnsNeeded(board: TileBoard, cell: number, t: Translate): string {
  const count = isRight(board, cell) ? 0 : (4 - board.turns[cell]) % 4;
  return count ? t('tile.turns', { count }) : '';
}

/** Which tile is in a cell, and where it belongs. For a word, its home would give the answer away. */
export function describeCell(
  board: TileWorld,
  cell: number,
  grid: GridBoard<TileTypes>,
  t: Translate,
): string {
  const tile = board.tiles[cell];
  if (board.words) return t('tile.word', { word: board.words[tile], place: grid.placeOf(cell) });
  const key = isRight(board, cell) ? 'tile.home' : tile === cell ? 'tile.turned' : 'tile.away';
  const params = { tile: tile + 1, place: grid.placeOf(cell), home: grid.placeOf(tile) };
  return `${t(key, params)} ${turnsNeeded(board, cell, t)}`.trim();
}
