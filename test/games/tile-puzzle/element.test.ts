import { expect } from '@open-wc/testing';
import { range } from '../../../src/engine/numbers.js';
import '../../../src/tile-puzzle.js';
import { can, click, drag, frames, hostFile, mount, mouse } from '../../support/index.js';
import { nextEvent, press, screenshot, swipe, tap, testPicture } from '../../support/index.js';
import { touch, until } from '../../support/index.js';

const play = (attributes = '') =>
  mount(`<tile-puzzle seed="a" autostart ${attributes}></tile-puzzle>`, 520);
const at = (game, cell) => game.rectOf({ cell });
const part = (game, selector) => game.shadowRoot.querySelector(selector);
const spoken = (game) => part(game, '[role=status]').textContent;
const marks = (game, kind) => [...game.shadowRoot.querySelectorAll(`.mark.${kind}:not([hidden])`)];
const cellUnder = (game, mark) => {
  const { x, y } = mark.getBoundingClientRect();
  return range(game.state.tiles.length).find(
    (cell) => Math.hypot(at(game, cell).x - x, at(game, cell).y - y) < 1,
  );
};

/** The canvas's own pixel in a cell, by shares of the cell's sides. */
function pixel(game, cell, across = 0.5, down = 0.5) {
  const canvas = part(game, '.board > canvas');
  const [box, origin] = [at(game, cell), canvas.getBoundingClientRect()];
  const x = box.x - origin.x + box.width * across;
  const y = box.y - origin.y + box.height * down;
  const scale = canvas.width / origin.width;
  return [...canvas.getContext('2d').getImageData(x * scale, y * scale, 1, 1).data];
}

/** Which tile of the test picture a cell shows: red grows to the right, and green downward. */
function tileSeen(game, cell) {
  const [red, green] = pixel(game, cell);
  return Math.floor(green / 64) * 4 + Math.floor(red / 64);
}
const shows = (game, tiles) => until(() => tiles.every((tile, i) => tileSeen(game, i) === tile));

/** A mark in tiles 5 and 6 of 16, on white or on what `ground` paints. */
function logo(ground = (pen) => pen.fillRect(0, 0, 400, 400)) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 400, height: 400 });
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#fff';
  ground(pen);
  pen.fillStyle = '#c03';
  pen.fillRect(130, 130, 110, 40);
  return canvas;
}
const sendHome = (game, tile) =>
  game.act({ type: 'swap', a: game.state.tiles.indexOf(tile), b: tile });
const isLabelled = (game, cell) => pixel(game, cell, 0.07, 0.06)[0] < 99;

describe('<tile-puzzle>', () => {
  it('opens on the whole picture, and a click shuffles it', async () => {
    const game = await mount(`<tile-puzzle src="${testPicture()}"></tile-puzzle>`, 520);
    await shows(game, range(16));
    await click(at(game, 5));
    expect(game.state.phase).to.equal('playing');
    await shows(game, game.state.tiles);
  });

  it('deals again from its slider, from 2 to 16', async () => {
    const game = await mount('<tile-puzzle></tile-puzzle>', 520);
    part(game, 'input[type=range]').focus();
    await press('End');
    expect(game.state.tiles).to.have.length(256);
    await press('Home');
    expect(game.state.tiles).to.have.length(4);
  });

  it('drags a tile at 60%, empties its cell, tints the one below, and swaps them', async () => {
    const game = await play(`theme="classic" src="${testPicture()}"`);
    const { tiles } = game.state;
    const below = pixel(game, 5, 0.9, 0.9);
    const { x, y, width, height } = at(game, 5);
    await drag(at(game, 0), { x: x + width * 0.1, y: y + height * 0.1 }, { hold: true });
    await frames();
    expect(pixel(game, 0, 0.2, 0.2)[3]).to.equal(0);
    expect(pixel(game, 0, 0.8, 0.8)[3]).to.be.closeTo(153, 2);
    expect(pixel(game, 5, 0.9, 0.9)[1]).to.be.closeTo(below[1] * 0.6 + 0x99 * 0.4, 2);
    await mouse.up();
    expect([game.state.tiles[0], game.state.tiles[5]]).to.eql([tiles[5], tiles[0]]);
    await shows(game, game.state.tiles);
  });

  it('puts back a tile that is dropped outside, or that may not go there', async () => {
    const game = await play(`swap="neighbors" src="${testPicture()}"`);
    await drag(at(game, 0), { x: 800, y: 600 });
    await drag(at(game, 0), at(game, 5));
    expect(game.state.moves).to.equal(0);
    expect(spoken(game)).to.contain('side by side');
    await shows(game, game.state.tiles);
  });

  it('swaps by tap and tap, and by one finger while another rests', async function () {
    if (!can.touch) this.skip();
    const game = await play();
    const { tiles } = game.state;
    await tap(at(game, 2));
    await until(() => marks(game, 'picked').length);
    await tap(at(game, 9));
    await swipe(at(game, 0), at(game, 3), { hold: true });
    await touch.start(at(game, 12), 1);
    await touch.end(1);
    await touch.end();
    expect([2, 9, 0, 3].map((cell) => game.state.tiles[cell])).to.eql(
      [9, 2, 3, 0].map((cell) => tiles[cell]),
    );
    expect(game.state.moves).to.equal(2);
  });

  it('lets each finger carry a tile of its own, and none take a tile that is held', async function () {
    if (!can.touch) this.skip();
    const game = await play('size="5"');
    const { tiles } = game.state;
    const fingers = range(10);
    for (const finger of fingers) await touch.start(at(game, finger), finger);
    for (const finger of fingers) await touch.move(at(game, finger + 15), finger);
    for (const finger of fingers) await touch.end(finger);
    expect(game.state.tiles.slice(15)).to.eql(tiles.slice(0, 10));
    expect(game.state.moves).to.equal(10);

    await swipe(at(game, 0), at(game, 1), { hold: true });
    // From the cell that it left, from under the finger that holds it, and onto that cell.
    for (const [from, to] of [
      [0, 12],
      [1, 12],
      [12, 0],
    ]) {
      await touch.start(at(game, from), 1);
      await touch.move(at(game, to), 1);
      await touch.end(1);
    }
    expect(game.state.moves).to.equal(10);
    await touch.end();
    expect(game.state.tiles[1]).to.equal(tiles[15]);
  });

  it('turns a tile by a second click or R, and then picks afresh', async () => {
    const game = await play('rotate');
    const [before] = game.state.turns;
    await click(at(game, 0));
    await click(at(game, 0));
    await click(at(game, 1));
    await press('ArrowLeft', 'r');
    expect([game.state.turns[0], game.state.moves]).to.eql([(before + 2) % 4, 2]);
  });

  it('turns a tile by a right click', async function () {
    // WebKit's driver never lets the right button go.
    if (!can.chord) this.skip();
    const game = await play('rotate');
    const [before] = game.state.turns;
    await click(at(game, 0), 'right');
    expect(game.state.turns[0]).to.equal((before + 1) % 4);
  });

  it('draws a turn clockwise', async () => {
    const game = await play(`size="2" rotate src="${testPicture(200, 200)}"`);
    while (game.state.turns[0] !== 1) game.act({ type: 'turn', cell: 0 });
    // Red, which grew to the right, now grows downward.
    await until(() => pixel(game, 0, 0.1, 0.9)[0] - pixel(game, 0, 0.1, 0.1)[0] > 98);
  });

  it('refuses to pick up a locked tile', async () => {
    const game = await play('lock');
    sendHome(game, 5);
    await drag(at(game, 5), at(game, 6));
    expect([game.state.moves, game.state.locked[5]]).to.eql([1, true]);
    expect(spoken(game)).to.contain('locked');
  });

  it('shows its cursor for keys, and not for a pointer', async () => {
    const game = await play();
    const opacity = () => getComputedStyle(marks(game, 'cursor')[0]).opacity;
    await click(at(game, 0));
    expect(opacity()).to.equal('0');
    await press('Escape', 'ArrowDown', 'Shift+ArrowRight');
    await frames();
    expect([game.state.phase, game.state.moves, opacity()]).to.eql(['playing', 1, '1']);
    expect(cellUnder(game, marks(game, 'cursor')[0])).to.equal(5);
  });

  it('is solved by keys from its table and its live region alone', async () => {
    const game = await mount('<tile-puzzle size="3x2" seed="b" rotate></tile-puzzle>', 520);
    const solved = nextEvent(game, 'solved');
    const table = () => [...game.shadowRoot.querySelectorAll('td')].map((td) => td.textContent);
    const heard = (pattern) => pattern.exec(spoken(game))?.slice(1).map(Number);
    let here;
    const walk = async ([row, col]) => {
      const steps = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
      await press(
        ...steps(row - here[0], 'ArrowUp', 'ArrowDown'),
        ...steps(col - here[1], 'ArrowLeft', 'ArrowRight'),
      );
      here = heard(/row (\d), column (\d)/);
      expect(here).to.eql([row, col]);
    };
    game.focus();
    await press('Enter');
    here = heard(/row (\d), column (\d)/);
    for (let cell; (cell = table().findIndex((name, i) => name !== `${i + 1}`)) >= 0;) {
      await walk([Math.floor(cell / 3) + 1, (cell % 3) + 1]);
      const home = heard(/^[^.]*\. Belongs in row (\d), column (\d)/);
      if (!home) await press(...'r'.repeat(heard(/Needs (\d)/)[0]));
      else {
        await press('Enter');
        await walk(home);
        await press('Space');
      }
    }
    expect((await solved).detail.assisted).to.equal(false);
    expect(spoken(game)).to.match(/Solved!.*Par \d/);
  });

  it('marks a hint and says that it is shortest; following hints meets par', async () => {
    const game = await play('swap="neighbors" size="3"');
    const { a, b } = await game.hint();
    await frames();
    expect(marks(game, 'hint').map((mark) => cellUnder(game, mark))).to.eql([a, b]);
    expect(part(game, '.notice').textContent).to.contain('No way is shorter');
    while (game.state.phase === 'playing') expect(game.act(await game.hint())).to.equal(true);
    expect(game.state.moves).to.equal(game.state.par);
  });

  it('shows the whole picture, with no borders, after the win', async () => {
    const game = await play(`screens="none" src="${testPicture(403, 301)}"`);
    range(16).forEach((tile) => sendHome(game, tile));
    const row = new DOMRect(at(game, 4).x + 2, at(game, 4).y + 30, at(game, 4).width * 4 - 4, 1);
    game.theme = 'classic';
    await until(async () => {
      const reds = (await screenshot(row)).data.filter((_, index) => index % 4 === 0);
      return reds.every((red, x) => !x || Math.abs(red - reds[x - 1]) < 5);
    });
  });

  it('starts by itself after a preview, which is off the clock', async () => {
    const game = await mount('<tile-puzzle preview="10 min"></tile-puzzle>', 520);
    expect(game.state.phase).to.equal('ready');
    expect(part(game, '.prompt').textContent).to.match(/Look closely: \d{3}/);
    game.src = testPicture();
    game.autostart = true;
    await until(() => game.state.phase === 'playing');
    await shows(game, range(16));
    await drag(at(game, 0), at(game, 1));
    expect([game.state.moves, game.save().inputs]).to.eql([0, []]);
    game.autostart = false;
    game.preview = '0.2s';
    await nextEvent(game, 'start');
    await shows(game, game.state.tiles);
  });

  it('ends its preview after a move to another place in the page', async () => {
    const game = await mount('<tile-puzzle preview="10 min"></tile-puzzle>', 520);
    game.preview = 1.5;
    await until(() => /: [12]$/.test(part(game, '.prompt')?.textContent.trim()), 'the countdown');
    await frames(2);
    game.parentElement.append(game);
    await until(() => game.state.phase === 'playing', 'the start');
  });

  it('is won once a logo on white looks right, and records the look-alikes', async () => {
    const game = await play(`src="${logo().toDataURL()}"`);
    const solved = nextEvent(game, 'solved');
    expect(game.state.par).to.be.at.most(2);
    sendHome(game, 5);
    sendHome(game, 6);
    const { record } = (await solved).detail;
    expect(game.state.tiles).not.to.eql(range(16));
    expect(record.setup.alike).to.eql([range(16).filter((tile) => tile !== 5 && tile !== 6)]);
  });

  it('numbers the last wrong tiles where it cannot read the pixels', async () => {
    const file = await new Promise((done) => logo().toBlob(done));
    const game = await play(`src="${await hostFile('logo.png', file)}"`);
    const wrong = () => range(16).filter((cell) => game.state.tiles[cell] !== cell);
    const labelled = async () => {
      const { x, y } = at(game, 0);
      const { data, width } = await screenshot(new DOMRect(x, y, 500, 500));
      const redAt = (box) =>
        data[(Math.round(box.y - y + 6) * width + Math.round(box.x - x + 14)) * 4];
      return range(16).filter((cell) => redAt(at(game, cell)) < 99);
    };
    expect(await labelled()).to.eql([]);
    while (wrong().length > 4) sendHome(game, wrong()[0]);
    await until(async () => `${await labelled()}` === `${wrong()}`);
    expect(game.save().setup).to.eql({});
  });

  it('numbers tiles that differ too faintly to see, once the picture looks right', async () => {
    const faint = logo((pen) => {
      pen.fillRect(0, 0, 400, 400);
      pen.fillStyle = '#f9f9f9';
      pen.fillRect(0, 200, 400, 200);
    });
    const game = await play(`src="${faint.toDataURL()}"`);
    const labelled = () => range(16).filter((cell) => isLabelled(game, cell));
    expect(labelled()).to.eql([]);
    sendHome(game, 5);
    sendHome(game, 6);
    const wrong = range(16).filter((cell) => game.state.tiles[cell] < 8 !== cell < 8);
    expect(wrong).not.to.eql([]);
    await until(() => `${labelled()}` === `${wrong}`);
  });
});
