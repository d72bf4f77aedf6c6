import { expect } from '@open-wc/testing';
import { board, drop, find, rest } from './board.js';

describe('a finished jigsaw', () => {
  it('has no part of the empty board’s outline around it', async () => {
    const game = await board('size="3x2" strip style="height: 450px"', 800);
    const place = (piece: number) => drop(game, piece, (piece % 3) + 0.5, piece < 3 ? 0.5 : 1.5);
    [1, 2, 3, 4, 5].forEach(place);
    await rest(game);
    place(0);
    await rest(game);
    const canvas = find(game, '.board > canvas') as HTMLCanvasElement;
    /** The opacity of the table's painting, down the top of one column. */
    const edgeAt = (share: number) => {
      const { data } = canvas.getContext('2d')!.getImageData(canvas.width * share, 0, 1, 100);
      return [...data.filter((_, at) => at % 4 === 3)];
    };
    expect(edgeAt(0.7)).to.eql(edgeAt(0.25)).and.include(255);
  });
});
