import { expect } from '@open-wc/testing';
import { portOf } from '../../src/host/port.js';
import '../../src/jigsaw-board.js';
import { mount, settled } from '../support/index.js';

describe("a game's port", () => {
  it('lets a part hear and present until it is removed', async () => {
    const game: any = await mount('<jigsaw-board pieces="4" autostart></jigsaw-board>');
    const port = portOf(game)!;
    let heard = 0;
    const remove = port.add({
      stepped: () => heard++,
      present: () => ({ title: 'Mine' }),
    });
    game.act({ type: 'drop', piece: 0, x: -1, y: -1 });
    expect([heard, port.board.content().title]).to.eql([1, 'Mine']);
    remove();
    game.act({ type: 'drop', piece: 0, x: -1, y: 0 });
    expect([heard, port.board.content().title]).to.eql([1, 'Jigsaw']);
  });

  it("takes over the deal and the pickers, and gives the author's back", async () => {
    const game: any = await mount('<jigsaw-board></jigsaw-board>');
    const port = portOf(game)!;
    port.override({ seed: 'theirs', cols: 3, rows: 2 });
    game.cols = 5;
    await settled(game);
    expect(game.state).to.include({ seed: 'theirs', cols: 3, rows: 2 });
    expect(port.board.content().pickers).to.eql([]);
    port.override({});
    await settled(game);
    expect(game.state.cols).to.equal(5);
    expect(game.state.seed).not.to.equal('theirs');
  });
});
