import type { Strings } from '../../locales/registry.js';

/** The English that the tile and sliding puzzles share. */
export const gridStrings = {
  'grid.size': '{cols} × {rows}',
  'grid.place': 'row {row}, column {col}',
  'grid.row': 'Row {row}: {tiles}.',
  'grid.table': 'The board. Tiles belong in order, row by row.',
  'grid.shortest': 'No way is shorter.',
  'grid.good': 'There may be a shorter way.',
} satisfies Strings;
