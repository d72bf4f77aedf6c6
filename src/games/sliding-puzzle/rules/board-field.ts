import { Refusal, plain, quote, range, type Field } from '../../../kit/rules.js';
import { boardFault } from './board.js';

/** A board as the author wrote it. `cols` is absent where it came as one long row. */
export interface WrittenBoard {
  tiles: number[];
  cols?: number;
}

function itemsOf(text: string): string[] {
  return text.split(/[\s,;/|、[\]]+/).filter(Boolean);
}

function toTile(item: string): number {
  if (/^[_.x*-]$/.test(item)) return 0;
  if (!/^\d+(\.0+)?$/.test(item)) throw new Refusal(`${quote(item)} is not a tile's number`);
  return Number(item);
}

/** Rows are parted by the first kind of mark, from slashes to spaces, that makes them equally long. */
export function readBoard(text: string): WrittenBoard {
  const tiles = itemsOf(text).map(toTile);
  let isRagged = false;
  for (const mark of [/[/|\]]/, ';', '\n', ',', ' ']) {
    const isWeak = mark === ',' || mark === ' ';
    if (isWeak && isRagged) throw new Refusal('its rows differ in length');
    const lengths = text
      .split(mark)
      .map((row) => itemsOf(row).length)
      .filter(Boolean);
    if (lengths.length < 2 || lengths.length === tiles.length) continue;
    if (lengths.every((length) => length === lengths[0])) return { tiles, cols: lengths[0] };
    isRagged = !isWeak;
  }
  return { tiles };
}

export function writeBoard({ tiles, cols = tiles.length }: WrittenBoard): string {
  const rows = range(tiles.length / cols).map((row) => tiles.slice(row * cols, (row + 1) * cols));
  return rows.map((row) => row.join(' ')).join(' / ');
}

/** Why a board cannot be dealt, if it cannot. */
export function dealFault(tiles: number[], cols: number): string | undefined {
  const isSolved = tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
  return boardFault(tiles, cols) ?? (isSolved ? 'it is solved already' : undefined);
}

/** Takes text, or an array of numbers or of rows. A single row is judged once the size is known. */
export const boardField: Field<string | null> = {
  fallback: null,
  accepts: 'rows of numbers with 0 for the gap, such as "8 6 7 / 2 5 4 / 3 0 1"',
  parse(input): string {
    const isList = Array.isArray(input) || ArrayBuffer.isView(input);
    const rows = isList ? Array.from(input as unknown[]) : [input];
    const text = rows.map((row) => [row].flat().map(plain).join(' ')).join('/');
    if (text.length > 20_000) throw new Refusal('it is too long');
    const board = readBoard(text);
    if (!board.tiles.length) throw new Refusal('it has no tiles');
    const fault = board.cols && dealFault(board.tiles, board.cols);
    if (fault) throw new Refusal(fault);
    return writeBoard(board);
  },
};
