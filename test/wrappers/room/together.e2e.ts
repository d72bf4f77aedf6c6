import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { verify } from '../../../src/engine.js';
import { scratchFolder, startTestServer } from '../../server/kit.js';
import { ROOMS } from '../../server/rooms/kit.js';
import { assertSound, press, see, textOf } from '../../site/visit.js';
import {
  DESK,
  PHONE,
  centreOf,
  commonServer,
  giveName,
  hostPage,
  inRoom,
  named,
  playing,
  run,
  usePeople,
  wait,
} from './kit.js';

const open = usePeople();

/** A host and a guest in a new room. */
async function pair(game = 'size="4x3" seed="pair"', screen = DESK) {
  const url = await hostPage((await commonServer()).url, game, 'player="Ann"');
  const host = await open(url);
  const link = await run(host, 'room.invite()');
  const guest = await open(link, screen);
  await run(guest, `room.player = 'Bo'`);
  await playing(guest);
  for (const page of [host, guest]) await wait(page, `room.state.players[1]?.name === 'Bo'`);
  return { host, guest, link };
}

describe('<playtags-room>', () => {
  it('turns a game with a photo into a link, which a friend on a phone opens and plays', async () => {
    const server = await commonServer();
    const host = await open(await hostPage(server.url, 'size="3x2" upload required'));
    const contacts: string[] = [];
    server.app.server.on('request', ({ url }) => contacts.push(url!));
    server.io.on('connection', () => contacts.push('socket'));
    const path = join(scratchFolder(), 'grandmother.svg');
    writeFileSync(
      path,
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="#c33"/><circle cx="2" cy="1.5" r="1" fill="#fd5"/></svg>',
    );
    const [chooser] = await Promise.all([
      host.waitForFileChooser(),
      press(host, 'jigsaw-board >>> .card .labelled'),
    ]);
    await chooser.accept([path]);
    await wait(host, 'game.save()?.setup.picture < 1.4');
    await run(host, 'game.start(), game.act(home(0))');
    assert.deepEqual(contacts, []);

    await press(host, named('Play together'));
    await see(host, inRoom('.note'));
    assert.match(await textOf(host, inRoom('.note')), /photo will go to the server/);
    assert.deepEqual(contacts, ['/rooms']);
    await giveName(host, 'Ann');
    await see(host, inRoom('svg.qr'));
    const link = await host.$eval(inRoom('input[readonly]'), (input: any) => input.value);
    assert.match(link, /\/#playtags-room=[\w-]{22}$/);
    assert.equal(host.url(), link);

    const guest = await open(link, PHONE);
    await giveName(guest, '<i>Bo</i>');
    await playing(guest);
    await see(host, inRoom('li:nth-child(2)'));
    assert.match(await textOf(host, inRoom('li:nth-child(2) bdi')), /^<i>Bo<\/i>$/);
    await assertSound(host);
    await host.keyboard.press('Escape');
    assert.deepEqual(await run(guest, 'game.state.pieces'), await run(host, 'game.state.pieces'));
    const [red, green] = await run(
      guest,
      `createImageBitmap(game.image).then((photo) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(photo, 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data];
    })`,
    );
    assert.ok(red > 190 && green < 70);

    const [[x, y], [left, top], { width }] = [
      await centreOf(guest, 1),
      await centreOf(guest, 0),
      await run(guest, 'game.rectOf({ piece: 0 }).toJSON()'),
    ];
    await run(host, `game.addEventListener('move', ({ detail }) => (window.moved = detail))`);
    await guest.touchscreen.touchStart(x, y);
    await guest.touchscreen.touchMove(x, y - 30);
    await guest.touchscreen.touchMove(left + width, top);
    await wait(host, `shows(colorOf('<i>Bo</i>')) && shows('#ffdd55')`);
    await guest.touchscreen.touchEnd();
    await wait(host, 'window.moved?.player === 2 && game.state.pieces[1].placed');
    await wait(
      host,
      `/Bo<.i> has joined a piece. 33%/.test(game.shadowRoot.querySelector('[role=status]').textContent)`,
    );

    await run(host, `game.addEventListener('solved', ({ detail }) => (window.result = detail))`);
    await run(guest, 'game.pause()');
    await run(host, '[2, 3, 4, 5].map((piece) => game.act(home(piece)))');
    for (const page of [host, guest]) await wait(page, `game.state.phase === 'solved'`);
    assert.equal(await run(guest, 'game.checkValidity()'), false);
    const { record, timeMs } = await run(host, 'result');
    assert.deepEqual(await run(guest, 'game.save()'), record);
    assert.equal((verify(record) as any).timeMs, timeMs);
    await wait(
      guest,
      `/Ann\\s+83%.*Bo<.i>\\s+17%/s.test(game.shadowRoot.querySelector('.sharers')?.textContent)`,
    );
    await wait(guest, `!game.shadowRoot.querySelector('[data-settling]')`);
    await press(guest, named('Watch the replay'));
    await wait(guest, `game.state.replaying && shows(colorOf('Ann'))`);
  });

  it('takes a hint away when a friend joins its piece, off the board too', async () => {
    const { host, guest } = await pair('size="2x2" style="--playtags-accent: #00ff00"');
    const isOutlined = `((canvas) => new Uint32Array(canvas.getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height).data.buffer).includes(0xff00ff00))
      (game.shadowRoot.querySelector('.board > canvas'))`;
    await run(host, 'game.hint()');
    await wait(host, isOutlined);
    await run(
      guest,
      '[0, 1, 2, 3].map((piece) => game.act({ ...home(piece), x: (piece % 2) + 1.1 }))',
    );
    await wait(host, `game.state.phase === 'solved' && !${isOutlined}`);
    assert.equal(await run(host, 'game.state.pieces[0].placed'), false);
  });

  it('keeps a held piece from others, by mouse and by keys, and can hide their hands', async () => {
    const { host, guest } = await pair();
    const [x, y] = await centreOf(guest, 5);
    await guest.mouse.move(x, y);
    await guest.mouse.down();
    await guest.mouse.move(640, 400, { steps: 4 });
    await wait(host, 'isCarried(5)');
    assert.equal(await run(host, 'game.act(home(5))'), false);
    await wait(
      host,
      `game.shadowRoot.querySelector('.notice')?.textContent === 'Bo is holding that piece.'`,
    );

    await run(host, 'game.focus()');
    for (const key of ['ArrowRight', 'Enter', 'ArrowRight'] as const)
      await host.keyboard.press(key);
    await wait(guest, 'game.state.pieces.some((_, piece) => isCarried(piece))');
    await host.keyboard.press('Enter');
    await wait(guest, 'game.state.moves === 1');
    await guest.mouse.up();
    await wait(host, 'game.state.moves === 2');

    await wait(host, 'shows()');
    await press(host, named('2 players'));
    await press(host, inRoom('input[type=checkbox]'));
    await wait(host, '!shows()');
  });

  it("undoes only one's own last move, where it joined nothing and was left alone", async () => {
    const { host, guest } = await pair();
    const aside = (piece: number, x: number) =>
      `game.act({ type: 'drop', piece: ${piece}, x: ${x}, y: 1.25 })`;
    const moves = async (count: number) => {
      for (const page of [host, guest]) await wait(page, `game.state.moves === ${count}`);
    };
    const dealt = await run(host, 'game.state.pieces[0]');
    await run(host, aside(0, 3));
    await run(guest, aside(7, 1));
    await moves(2);
    await press(host, named('Undo'));
    await moves(3);
    assert.deepEqual(await run(guest, '[game.state.pieces[0], game.state.pieces[7].x]'), [
      dealt,
      1,
    ]);
    assert.equal(await run(host, 'game.undo()'), false);
    await run(host, aside(7, 1));
    await moves(4);
    assert.equal(await run(guest, 'game.undo()'), false);
    assert.equal(await run(guest, 'game.act(home(3)) && game.undo()'), false);

    await run(guest, `game.act({ type: 'tray', pieces: [1, 2], name: 'Sky' })`);
    await see(host, 'jigsaw-board >>> [data-tray=Sky]');
    assert.equal(await run(guest, 'game.undo()'), true);
    await wait(host, 'game.state.moves === 7 && !game.state.pieces[1].tray');
  });

  it('lets the host allow help, start the next puzzle, remove a player and delete the room', async () => {
    const { host, guest, link } = await pair('pieces="6"', PHONE);
    assert.deepEqual(await run(guest, '[await game.hint(), await game.solve()]'), [null, false]);
    await press(host, named('2 players'));
    await press(host, named('Let everyone use hints'));
    await see(guest, named('Hint'));
    assert.equal(await run(guest, 'game.solve()'), true);
    await wait(host, `game.state.phase === 'solved' && game.state.assisted`);

    await press(host, inRoom('.actions button'));
    await wait(host, `game.state.phase === 'ready'`);
    await run(host, 'game.pieces = 12');
    await press(host, named('Play'));
    await wait(guest, `game.state.pieces?.length === 12 && game.state.phase === 'playing'`);
    await run(guest, 'game.newGame(), game.restart(), game.act(home(0))');
    await wait(host, 'game.state.moves === 1');

    await press(host, named('2 players'));
    await press(host, named('Remove Bo'));
    await press(host, inRoom('dialog button.primary:not([autofocus])'));
    await wait(guest, `room.state.status === 'alone' && game.state.pieces.length === 6`);
    await wait(guest, `/removed you/.test(room.shadowRoot.textContent)`);
    await press(host, named('Delete the room'));
    await press(host, inRoom('dialog button.primary:not([autofocus])'));
    await wait(host, `room.state.status === 'alone' && !location.hash`);
    await wait(
      await open(link),
      `/has been deleted/.test(room.shadowRoot.textContent) && game.state.phase === 'ready'`,
    );
  });

  it("leaves a guest's own saved game untouched, and runs the clock through a pause", async () => {
    const url = await hostPage(
      (await commonServer()).url,
      'size="4x3" storage-key="mine" time-limit="600"',
      'player="Ann"',
    );
    const [host, guest] = [await open(url), await open(url)];
    await wait(guest, `game.state.phase === 'ready'`);
    const seed = await run(guest, 'game.start(), game.act(home(4)), game.state.seed');
    await run(host, 'game.timeLimit = 4');
    const link = await run(host, 'room.invite()');
    await run(guest, `room.join('${link}.')`);
    assert.notEqual(await run(guest, 'game.state.seed'), seed);
    for (const page of [host, guest]) await run(page, 'game.pause()');
    for (const page of [host, guest])
      await wait(page, `game.state.reason === 'time' && game.state.phase === 'over'`);
    await run(guest, 'room.leave()');
    await guest.reload();
    await wait(guest, `game.state.seed === '${seed}' && game.state.moves === 1`);
  });

  it("links to the server's own page from a page with a hash, in the friend's language", async () => {
    const server = await startTestServer({ rooms: { passphrase: 'blue kettle' } });
    const picture =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle cx=".5" cy=".5" r=".4"/></svg>';
    const url = await hostPage(server.url, 'size="2" src="dot.svg" mystery', 'player="Ann"', {
      '/dot.svg': picture,
    });
    const host = await open(`${url}#/shop`);
    const invited = run(host, 'room.invite()');
    await see(host, inRoom('[name=passphrase]'));
    await host.locator(inRoom('[name=passphrase]')).fill('red kettle');
    await host.keyboard.press('Enter');
    await see(host, inRoom('[role=alert]'));
    await host.locator(inRoom('[name=passphrase]')).fill('blue kettle');
    await host.keyboard.press('Enter');
    const link = await invited;
    assert.ok(link.startsWith(`${server.url}/rooms/`));
    const guest = await open('about:blank', PHONE);
    await guest.setExtraHTTPHeaders({ 'accept-language': 'ar-EG,en;q=0.5' });
    await guest.goto(link);
    await giveName(guest, 'سلمى');
    await playing(guest);
    assert.deepEqual(await run(guest, '[game.src, game.mystery]'), [`${url}dot.svg`, true]);
    await press(guest, named('لاعبان'));
    await assertSound(guest);
    await host.reload();
    await playing(host);
    assert.equal(host.url(), `${url}#/shop`);
  });

  it('says why it cannot invite, and plays on alone', async () => {
    const server = await startTestServer({ ...ROOMS, origins: ['https://shop.example'] });
    const page = await open(await hostPage(server.url, 'size="2" autostart', 'player="Ann"'));
    const codeOf = (call: string) => run(page, `${call}.catch(({ code }) => code)`);
    assert.equal(await codeOf('room.invite()'), 'origin');
    assert.equal(await codeOf(`room.join('${'a'.repeat(22)}')`), 'origin');
    await server.close();
    assert.equal(await codeOf('room.invite()'), 'unreachable');
    await wait(page, `/does not answer/.test(room.shadowRoot.textContent)`);
    assert.equal(await run(page, 'game.act(home(0))'), true);
  });
});
