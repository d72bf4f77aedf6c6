/**
 * The textbook solver, sharing no code with ours: IDA* with Manhattan distance and linear
 * conflicts, both kept up to date move by move. Returns the length of a shortest solution.
 */
export function plainSearch(start: readonly number[], cols: number): number {
  const tiles = Int8Array.from(start);
  const rows = tiles.length / cols;
  const colOf = tiles.map((_, cell) => cell % cols);
  const rowOf = tiles.map((_, cell) => cell / cols);
  const distance = (tile: number, cell: number): number =>
    Math.abs(colOf[tile - 1] - colOf[cell]) + Math.abs(rowOf[tile - 1] - rowOf[cell]);
  const neighbors = start.map((_, cell) =>
    [...start.keys()].filter((other) => distance(other + 1, cell) === 1),
  );

  // Of the tiles that belong in a line, all but the longest rising run must leave it and return.
  const tails = new Int8Array(tiles.length);
  const conflicts = (line: number, isRow: boolean): number => {
    const lineOf = isRow ? rowOf : colOf;
    let count = 0;
    let longest = 0;
    for (let i = 0; i < (isRow ? cols : rows); i++) {
      const tile = tiles[isRow ? line * cols + i : i * cols + line];
      if (!tile || lineOf[tile - 1] !== line) continue;
      let at = 0;
      while (at < longest && tails[at] < tile) at++;
      tails[at] = tile;
      if (at === longest) longest++;
      count++;
    }
    return 2 * (count - longest);
  };

  const search = (gap: number, back: number, estimate: number, left: number): boolean => {
    if (!estimate) return true;
    for (const cell of neighbors[gap]) {
      if (cell === back) continue;
      const tile = tiles[cell];
      const isRow = colOf[cell] === colOf[gap];
      const lineOf = isRow ? rowOf : colOf;
      const line = lineOf[tile - 1];
      const crosses = line === lineOf[cell] || line === lineOf[gap];
      let next = estimate + distance(tile, gap) - distance(tile, cell);
      if (crosses) next -= conflicts(line, isRow);
      tiles[gap] = tile;
      tiles[cell] = 0;
      if (crosses) next += conflicts(line, isRow);
      if (next < left && search(cell, gap, next, left - 1)) return true;
      tiles[cell] = tile;
      tiles[gap] = 0;
    }
    return false;
  };

  let estimate = start.reduce((sum, tile, cell) => sum + (tile && distance(tile, cell)), 0);
  for (let row = 0; row < rows; row++) estimate += conflicts(row, true);
  for (let col = 0; col < cols; col++) estimate += conflicts(col, false);
  let bound = estimate;
  while (!search(start.indexOf(0), -1, estimate, bound)) bound += 2;
  return bound;
}
