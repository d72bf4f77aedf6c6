import { expect } from '@open-wc/testing';
import { centre, click, drag, press, until, wheel } from '../../support/index.js';
import {
  board,
  button,
  cellRect,
  colorAt,
  drop,
  find,
  pieceRect,
  pointAt,
  rest,
  tableRect,
} from './board.js';

async function withReference(attributes = 'size="40x25"') {
  const game = await board(attributes);
  await click(await button(game, 'Look at the picture'));
  await rest(game);
  const rectOf = (selector: string) => find(game, `.reference ${selector}`).getBoundingClientRect();
  const onPane = (across: number, down: number) => {
    const { x, y, width, height } = rectOf('.pane');
    return { x: x + across * width, y: y + down * height };
  };
  return { game, rectOf, onPane };
}

describe('the jigsaw’s reference window', () => {
  it('stays open while pieces are dragged, until it is closed', async () => {
    const { game } = await withReference('');
    drop(game, 0, 2, 3);
    await drag(pieceRect(game, 0), cellRect(game, 0));
    expect(game.state.pieces[0].placed).to.equal(true);
    await click(await button(game, 'Close the picture'));
    await until(() => !find(game, '.reference'));
  });

  it('is moved, sized and zoomed by the pointer, and stays inside the table', async () => {
    const { game, rectOf, onPane } = await withReference();
    const first = rectOf('.pane');
    const handle = { x: first.x + 20, y: first.y - 20 };
    await drag(handle, { x: handle.x - 300, y: handle.y + 100 });
    expect(rectOf('.pane').x).to.be.closeTo(first.x - 300, 1);
    const corner = { x: rectOf('.pane').right - 8, y: rectOf('.pane').bottom - 8 };
    await drag(corner, { x: corner.x + 90, y: corner.y + 60 });
    expect(rectOf('.pane').width).to.be.closeTo(first.width + 90, 1);
    expect((await colorAt(game, onPane(0.1, 0.5)))[0]).to.be.closeTo(25, 8);
    await wheel(onPane(0.9, 0.5), -200);
    await until(async () => (await colorAt(game, onPane(0.1, 0.5)))[0] > 80);
    expect((await colorAt(game, onPane(0.9, 0.5)))[0]).to.be.closeTo(230, 8);
    game.parentElement!.style.width = '400px';
    await rest(game);
    expect(rectOf('.pane').right).to.be.at.most(tableRect(game).right + 1);
  });

  it('gives up its pixels while the game is far out of sight', async () => {
    const { game } = await withReference('');
    const canvas = find(game, '.reference canvas') as HTMLCanvasElement;
    const before = canvas.toDataURL();
    game.style.translate = '0 5000px';
    await until(() => canvas.width === 1, 'the picture to be given up');
    game.style.translate = '';
    game.resume();
    await until(() => canvas.toDataURL() === before, 'the picture to be painted again');
  });

  it('does not hide the piece of an undo', async () => {
    const { game, rectOf } = await withReference('');
    const [under, cell] = [centre(rectOf('.pane')), cellRect(game, 0)];
    drop(game, 0, (under.x - cell.x) / cell.width, (under.y - cell.y) / cell.height);
    drop(game, 0, 2, 2);
    game.undo();
    const [{ x, y }, pane] = [centre(pieceRect(game, 0)), rectOf('.pane')];
    expect(x < pane.left || y > pane.bottom).to.equal(true);
  });

  it('does the same by the keys', async () => {
    const { game, rectOf } = await withReference();
    const first = rectOf('.pane');
    (find(game, '.reference') as HTMLElement).focus();
    await press('ArrowLeft', 'ArrowLeft', 'Shift+ArrowRight');
    expect([rectOf('.pane').x, rectOf('.pane').width]).to.eql([first.x - 48, first.width + 24]);
    await press('Escape');
    await until(() => !find(game, '.reference'));
    expect(game.state.phase).to.equal('playing');
  });

  it('takes the camera to a tap, and marks what the camera sees', async () => {
    const { game, rectOf, onPane } = await withReference();
    const at = onPane(0.4, 0.5);
    await click(at);
    await rest(game);
    expect(pointAt(game, 16, 12.5).x).to.be.closeTo(centre(tableRect(game)).x, 10);
    const marker = rectOf('.pane i');
    const share = tableRect(game).width / (40 * cellRect(game, 0).width);
    expect(centre(marker).x).to.be.closeTo(at.x, 2);
    expect(marker.width).to.be.closeTo(rectOf('.pane').width * share, 2);
  });
});
