import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import {
  click,
  drag,
  hostFile,
  keyDown,
  keyUp,
  nextEvent,
  offerFile,
  press,
  screenshot,
  testCanvas,
  typeText,
  until,
} from '../../support/index.js';
import {
  board,
  button,
  cellRect,
  colorAt,
  distance,
  drop,
  find,
  isInView,
  pieceRect,
  pointAt,
  rest,
} from './board.js';

/** A puzzle with every tool, and three pieces by themselves on the board. */
async function sortingBoard() {
  const game = await board('size="12x8"');
  [20, 40, 60].forEach((piece, i) => drop(game, piece, 2 + 2 * i, 2));
  return game;
}

const chips = (game) => [...game.shadowRoot.querySelectorAll('[data-tray]')] as HTMLElement[];
const names = (game) => chips(game).map(({ dataset }) => dataset.tray);

describe('jigsaw-board tools', () => {
  it('appear as the piece count calls for them, or as hud says', async () => {
    const count = async (attributes: string) =>
      (await board(attributes)).shadowRoot!.querySelectorAll('[part=tools] button').length;
    expect(await count('pieces="6"')).to.equal(0);
    expect(await count('pieces="48"')).to.equal(5);
    expect(await count('pieces="200"')).to.equal(8);
    expect(await count('pieces="200" hud="none"')).to.equal(0);
    expect(await count('pieces="6" hud="tidy"')).to.equal(1);
  });

  it('selects by a box and moves the selection in one move', async () => {
    const game = await sortingBoard();
    await keyDown('Shift');
    await drag(pointAt(game, 0.5, 0.5), pointAt(game, 5, 3));
    await keyUp('Shift');
    await drag(pieceRect(game, 20), pointAt(game, 2, 5));
    expect([20, 40, 60].map((piece) => Math.round(game.state.pieces[piece].y))).to.eql([5, 5, 2]);
    expect(game.state.moves).to.equal(4);
  });

  it('does the same by taps alone', async () => {
    const game = await sortingBoard();
    await click(await button(game, 'Select many'));
    for (const [x, y] of [
      [0.5, 0.5],
      [5, 3],
      [3, 6],
    ])
      await click(pointAt(game, x, y));
    expect([20, 40, 60].map((piece) => Math.round(game.state.pieces[piece].y))).to.eql([6, 6, 2]);
  });

  it('sorts into a named tray and out again, by drags, taps and keys', async () => {
    const game = await sortingBoard();
    const name = '<b>Sky';
    const trayed = () => range(96).filter((piece) => game.state.pieces[piece].tray === name);
    await click(await button(game, 'Trays'));
    await game.updateComplete;
    await click(find(game, '.trays input'));
    await typeText(name);
    await press('Enter');
    await drag(pieceRect(game, 20), await button(game, name));
    await click(pieceRect(game, 40));
    await click(await button(game, name));
    await click(pieceRect(game, 60));
    await press('1');
    expect(trayed()).to.eql([20, 40, 60]);
    expect(game.rectOf({ piece: 20 })).to.equal(null);

    await click(await button(game, name));
    await drag(pieceRect(game, 20), cellRect(game, 20));
    expect(game.state.pieces[20].placed).to.equal(true);
    await click(pieceRect(game, 40));
    await click(cellRect(game, 40));
    expect(game.state.pieces[40].placed).to.equal(true);

    game.restore(game.save()!);
    game.resume();
    expect((await button(game, name)).ariaPressed).to.equal('true');
    await click(await button(game, 'Empty this tray'));
    expect(trayed()).to.eql([]);
  });

  it('knows where the pieces of an open tray are, before the next frame', async () => {
    const game = await sortingBoard();
    game.act({ type: 'tray', pieces: [20, 40], name: 'Sky' });
    await click(await button(game, 'Sky'));
    const firstPlace = pieceRect(game, 20).x;
    drop(game, 20, 2, 2);
    expect(pieceRect(game, 40).x).to.be.closeTo(firstPlace, 1e-6);
  });

  it('shows the edge pieces only, and tidies', async () => {
    const game = await sortingBoard();
    const colors = async () => [
      await colorAt(game, pointAt(game, 2, 2)),
      await colorAt(game, pieceRect(game, 60)),
    ];
    const before = await colors();
    await click(await button(game, 'Edge pieces only'));
    const after = await colors();
    expect(distance(before[0], after[0])).to.be.above(40);
    expect(after[1]).to.eql(before[1]);
    await drag(pieceRect(game, 20), pointAt(game, 2, 5));
    expect(game.state.moves).to.equal(3);
    await click(await button(game, 'Tidy'));
    const onBoard = game.state.pieces.filter(({ x, y }) => x > 0 && x < 12 && y > 0 && y < 8);
    expect(onBoard).to.eql([]);
  });

  it('moves no piece that the edge filter hides, and hides none that was just moved', async () => {
    const game = await sortingBoard();
    const edges = await button(game, 'Edge pieces only');
    await click(pieceRect(game, 20));
    await click(edges);
    await click(pointAt(game, 3, 6));
    expect([game.state.moves, edges.ariaPressed]).to.eql([3, 'true']);
    game.act({ type: 'tray', pieces: [40], name: 'Sky' });
    await click(await button(game, 'Sky'));
    await drag(pieceRect(game, 40), pointAt(game, 8, 2));
    await game.updateComplete;
    expect([game.state.pieces[40].tray, edges.ariaPressed]).to.eql([null, 'false']);
  });

  it('sorts the loose pieces by colour into trays with swatches, as one move', async () => {
    const game = await sortingBoard();
    drop(game, 0, 0.5, 0.5);
    const before = game.state.pieces;
    expect(game.save()!.rules).to.equal(1);
    await click(await button(game, 'Sort by colour'));
    await game.updateComplete;
    const { pieces, moves } = game.state;
    expect([moves, game.save()!.rules]).to.eql([5, 2]);
    expect(pieces.filter(({ tray }) => !tray)).to.eql([before[0]]);
    // In the test picture red grows to the right, and green downward.
    expect(new Set([11, 84, 95].map((piece) => pieces[piece].tray)).size).to.equal(3);
    expect([pieces[10].tray, pieces[85].tray]).to.eql([pieces[11].tray, pieces[84].tray]);
    for (const chip of chips(game)) {
      const members = range(96).filter((piece) => pieces[piece].tray === chip.dataset.tray);
      const red = members.reduce((sum, piece) => sum + ((piece % 12) + 0.5) * 21.25, 0);
      const fill = chip.querySelector('circle')!.getAttribute('fill')!;
      expect(parseInt(fill.slice(4))).to.be.closeTo(red / members.length, 8);
    }
    game.undo();
    await game.updateComplete;
    expect([game.state.pieces, chips(game)]).to.eql([before, []]);
  });

  it('has no sorting by colour for a picture whose pixels cannot be read', async () => {
    const game = await sortingBoard();
    await button(game, 'Sort by colour');
    game.src = await hostFile('far.png', await (await fetch(game.src!)).blob());
    await nextEvent(game, 'start');
    await button(game, 'Trays');
    expect(find(game, '[aria-label="Sort by colour"]')).to.equal(null);
  });

  it('makes the trays that keys 1 to 9 name', async () => {
    const game = await sortingBoard();
    await click(pieceRect(game, 20));
    await press('3');
    await click(pieceRect(game, 40));
    await press('1');
    expect([20, 40].map((piece) => game.state.pieces[piece].tray)).to.eql(['Tray 3', 'Tray 1']);
    expect(names(game)).to.eql(['Tray 1', 'Tray 2', 'Tray 3']);
  });

  it('brings the piece of an undo, a redo and a hint into view, and keeps the filter', async () => {
    const game = await board('size="40x25"');
    drop(game, 500, 1, 1);
    game.focus();
    await press('e', ...Array<string>(5).fill('+'));
    expect(isInView(game, 500)).to.equal(false);
    for (const key of 'zy') {
      await press(key);
      expect(isInView(game, 500), key).to.equal(true);
    }
    await rest(game);
    expect(
      distance(await colorAt(game, pieceRect(game, 500)), await colorAt(game, pointAt(game, 2, 2))),
    ).to.be.above(40);
    expect((await button(game, 'Edge pieces only')).ariaPressed).to.equal('true');
    const { piece } = (await game.hint()) as { piece: number };
    expect(isInView(game, piece)).to.equal(true);
  });

  it('empties a tray in sight, with the filter on, and keeps the tray in its place', async () => {
    const game = await sortingBoard();
    drop(game, 21, 3, 2);
    game.act({ type: 'tray', pieces: [20, 40], name: 'Sky' });
    game.act({ type: 'tray', pieces: [60], name: 'Sea' });
    drop(game, 70, 2, 2);
    await click(await button(game, 'Edge pieces only'));
    await click(await button(game, 'Sky'));
    await click(await button(game, 'Empty this tray'));
    expect((await button(game, 'Edge pieces only')).ariaPressed).to.equal('false');
    const { pieces } = game.state;
    expect(Math.hypot(pieces[20].x - 2, pieces[20].y - 2)).to.be.above(2);
    expect([20, 21, 40].map((piece) => isInView(game, piece))).to.eql([true, true, true]);
    await click(await button(game, 'Sky'));
    await click(await button(game, 'Remove this tray'));
    await game.updateComplete;
    expect(names(game)).to.eql(['Sea']);
    game.undo();
    await game.updateComplete;
    expect(names(game)).to.eql(['Sky', 'Sea']);
  });

  it('moves a selection that holds pieces of a tray', async () => {
    const game = await sortingBoard();
    game.act({ type: 'tray', pieces: [20, 40], name: 'Sky' });
    await click(await button(game, 'Sky'));
    await keyDown('Shift');
    for (const piece of [60, 20, 40]) await click(pieceRect(game, piece));
    await keyUp('Shift');
    await drag(pieceRect(game, 20), pointAt(game, 8, 5));
    for (const { x, y, tray } of [20, 40, 60].map((piece) => game.state.pieces[piece])) {
      expect(tray).to.equal(null);
      expect(Math.hypot(x - 8, y - 5)).to.be.below(1.5);
    }
  });

  it('shows each new tray on a phone', async () => {
    const game = await board('pieces="300"', 344);
    await click(await button(game, 'Trays'));
    for (let number = 1; number <= 6; number++) {
      await click(await button(game, 'Add a tray'));
      const chip = await button(game, `Tray ${number}`);
      await rest(game);
      const [box, strip] = [chip, chip.parentElement].map((e) => e.getBoundingClientRect());
      expect(box.left).to.be.at.least(strip.left - 1);
      expect(box.right).to.be.at.most(strip.right + 1);
    }
  });

  it('opens a file at pieces="100", unless it was cut from a picture of another shape', async () => {
    const game = await board('pieces="100"');
    const record = game.save();
    const open = async (setup) => {
      offerFile(JSON.stringify({ ...record, setup, inputs: [[0, 'd', 0, 3, 3]] }));
      await click(await button(game, 'Menu'));
      await rest(game);
      await click(await button(game, 'Open a saved game'));
    };
    await open({ picture: 0.66 });
    await until(() => find(game, '.notice')?.textContent.includes('not a saved game'));
    expect(game.state.moves).to.equal(0);
    await open(record.setup);
    // The file does not name its picture, so the player is asked.
    await until(() => find(game, '[part~=confirm]'));
    await rest(game);
    await click(find(game, '[part~=confirm] .primary'));
    await until(() => game.state.moves === 1);
  });

  it('shows a ghost, which mystery takes away with the box picture, without dealing again', async () => {
    const game = await board();
    drop(game, 0, 0.5, 0.5);
    const bare = await colorAt(game, cellRect(game, 5));
    game.ghost = true;
    expect(distance(await colorAt(game, cellRect(game, 5)), bare)).to.be.above(20);
    await button(game, 'Look at the picture');
    game.mystery = true;
    expect(await colorAt(game, cellRect(game, 5))).to.eql(bare);
    expect(find(game, '[aria-label="Look at the picture"]')).to.equal(null);
    expect(game.state.moves).to.equal(1);
  });

  it('changes the table colour', async () => {
    const game = await board('hud="table"');
    const before = await colorAt(game, cellRect(game, 9));
    await click(await button(game, 'Table colour'));
    expect(distance(await colorAt(game, cellRect(game, 9)), before)).to.be.above(60);
  });

  it('hints without moving, and solves a muddled puzzle', async () => {
    const game = await board('pieces="6" rotate');
    game.act({ type: 'tray', pieces: [0, 3], name: 'Box' });
    const { pieces } = game.state;
    const action = await game.hint();
    expect(game.state.pieces).to.eql(pieces);
    expect(game.act(action!)).to.equal(true);
    expect(await game.solve()).to.equal(true);
    expect(game.state).to.include({ phase: 'solved', assisted: true });
  });

  it('marks the wrong blocks once the board is full', async () => {
    const game = await board('cut="blocks" size="3x1"');
    const look = async () => (await rest(game), (await screenshot(cellRect(game, 0))).data);
    drop(game, 1, 0.5, 0.5);
    drop(game, 0, 1.5, 0.5);
    const plain = await look();
    drop(game, 2, 2.5, 0.5);
    const changed = (await look()).filter((value, i) => Math.abs(value - plain[i]) > 60);
    expect(changed.length).to.be.above(500);
  });

  it('lets blocks that look the same stand in for each other', async () => {
    const game = await board('cut="blocks" size="3x1"');
    const logo = testCanvas(300, 100);
    const context = logo.getContext('2d')!;
    context.fillStyle = '#fff';
    context.fillRect(95, 0, 205, 100);
    game.image = logo;
    game.start();
    await new Promise((resolve) => game.addEventListener('start', resolve));
    [0, 2, 1].forEach((piece, cell) => drop(game, piece, cell + 0.5, 0.5));
    expect(game.state.phase).to.equal('solved');
    expect(game.save()!.setup.alike).to.eql([[1, 2]]);
  });
});
