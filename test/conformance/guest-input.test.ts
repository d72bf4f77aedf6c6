/** A good guest: input stays where it belongs, whatever the page does around the game. */
import {
  begin,
  boardOf,
  browserName,
  can,
  click,
  drag,
  eachGame,
  expect,
  frames,
  keyDown,
  mount,
  mouse,
  perform,
  playKeys,
  playMove,
  position,
  press,
  recordEvents,
  stillness,
  swipe,
  touch,
  typeText,
  until,
  wheel,
  type Game,
  type Move,
  type Point,
  type Subject,
} from './kit/index.js';
import { expectSameLook } from './kit/sight.js';

eachGame('beside another game and a text field', (subject) => {
  async function crowd() {
    const two = subject.markup('autostart style="width: 400px; height: 500px"').repeat(2);
    const page = await mount(
      `<div style="display: flex; align-items: start">${two}<input size="5"><button>Up</button></div>`,
    );
    return page.children as unknown as Game[];
  }

  it('gives the keys only to the focused game', async () => {
    const [first, second] = await crowd();
    second.focus();
    await playKeys(subject, second);
    expect(first.state.moves).to.equal(0);
  });

  it('leaves typing alone', async () => {
    const [first, second, field] = await crowd();
    first.focus();
    await click(field);
    await typeText('wasd pmhz');
    await press('ArrowLeft', 'ArrowUp', 'Enter');
    expect(field.value).to.equal('wasd pmhz');
    for (const game of [first, second]) {
      expect(game.state).to.include({ moves: 0, hints: 0 });
      expect(game.muted).to.equal(true);
    }
  });

  it('leaves typing alone in a field of its own slot', async () => {
    const game = await subject.open('', '<input slot="start">');
    await stillness(game);
    await click(game.firstElementChild!);
    await typeText('wasd pm');
    await press('Enter');
    expect((game.firstElementChild as HTMLInputElement).value).to.equal('wasd pm');
    expect([game.state.phase, game.muted]).to.eql(['ready', true]);
  });

  it("leaves Tab and the browser's shortcuts alone", async () => {
    const [game] = await crowd();
    game.focus();
    const events = recordEvents(window, 'keydown');
    await press('Control+a', 'Control+c', 'Control+ArrowUp', 'Tab');
    getSelection()!.removeAllRanges();
    expect(events.map((event: any) => event.key)).to.include.members(['a', 'c', 'ArrowUp', 'Tab']);
    expect(events.filter((event) => event.defaultPrevented)).to.eql([]);
    expect(game.state.moves).to.equal(0);
  });

  it('lets go of held keys when it loses the focus', async () => {
    const [game, , , button] = await crowd();
    game.focus();
    await keyDown('ArrowLeft');
    if (subject.isSteering) await until(() => subject.isSteering!(game.state));
    button.focus();
    await until(() => !subject.isSteering?.(game.state));
    const { moves } = game.state;
    await frames(10);
    expect(game.state).to.include({ phase: 'playing', moves });
  });
});

eachGame('on a long page', (subject) => {
  async function longPage(attributes = '') {
    const page = await mount(
      `<div style="padding: 300px 0 2000px">${subject.markup(attributes)}</div>`,
      480,
    );
    scrollTo(0, 300);
    await frames();
    return page.firstElementChild as Game;
  }

  for (const attributes of ['', 'autostart']) {
    it(`lets the wheel scroll past when nobody plays it ${attributes}`.trim(), async () => {
      const game = await longPage(attributes);
      const board = boardOf(game).getBoundingClientRect();
      await wheel({ x: board.x + 12, y: board.y + 12 }, 100);
      await until(() => scrollY > 300);
    });
  }

  it('lets a finger scroll past when nobody plays it', async function () {
    // Only Chromium's driver sends touches through the browser's own scrolling.
    if (browserName !== 'chromium') this.skip();
    for (const attributes of ['', 'screens="none"']) {
      const game = await longPage(attributes);
      const board = boardOf(game).getBoundingClientRect();
      await swipe(
        { x: board.x + 12, y: board.y + 200 },
        { x: board.x + 12, y: board.y + 50 },
        { steps: 6, hold: true },
      );
      await until(() => scrollY > 300);
      await touch.cancel();
      expect(game.state.phase).to.equal('ready');
      game.parentElement!.remove();
    }
  });

  it('never scrolls the page with its keys or drags during play', async () => {
    const game = await begin(await longPage());
    await playMove(subject, game);
    if (can.touch) await playMove(subject, game, 'touch');
    await press('ArrowDown', 'ArrowDown', 'Space', 'ArrowUp', 'ArrowRight');
    await frames(6);
    expect(scrollY).to.equal(300);
  });
});

/**
 * Plans a move on a plain page, changes the page, and makes the move where its two ends have gone.
 * Markers carry the ends along, so the game's own idea of where things are plays no part.
 */
async function playAfter(
  subject: Subject,
  change: (page: HTMLElement, box: HTMLElement) => unknown,
) {
  const page =
    await mount(`<div style="margin: 100px 0 0 250px; width: 560px"><div style="position: relative; width: 400px; transform-origin: center">
    ${subject.markup('style="height: 440px"')}</div></div>`);
  const box = page.firstElementChild as HTMLElement;
  const game = await begin(box.firstElementChild as Game);
  const move = subject.next(game);
  const origin = box.getBoundingClientRect();
  const mark = ({ x, y }: Point) => {
    const marker = box.appendChild(document.createElement('i'));
    marker.style.cssText = `position: absolute; left: ${x - origin.x}px; top: ${y - origin.y}px`;
    return marker;
  };
  const markers = [move.from, move.to].map(mark);
  await change(page, box);
  await stillness(game);
  const [from, to] = markers.map((marker) => marker.getBoundingClientRect());
  await perform(game, { ...move, from, to });
  expect(move.isMade()).to.equal(true);
}

eachGame('in a transformed page', (subject) => {
  const styles = [
    { zoom: '1.25' },
    { transform: 'scale(0.6)' },
    { transform: 'scale(1.3, 0.8)' },
    { transform: 'rotate(35deg)' },
    { rotate: '180deg' },
  ];
  for (const style of styles) {
    it(`hits what is under the pointer with ${Object.entries(style)[0].join(': ')}`, () =>
      playAfter(subject, (_, box) => Object.assign(box.style, style)));
  }

  it('hits what is under the pointer in a scrolled container', () =>
    playAfter(subject, (page, box) => {
      Object.assign(page.style, { overflow: 'auto', height: '560px' });
      box.style.margin = '400px 600px 900px 300px';
      page.scrollTo(260, 370);
    }));

  it('hits what is under the pointer with dir="rtl"', () =>
    playAfter(subject, (page) => (page.dir = 'rtl')));

  it('does not mirror its board with dir="rtl"', async () => {
    const game = await subject.begin('hud="none"');
    await expectSameLook(game, boardOf(game), () => (game.dir = 'rtl'));
  });
});

eachGame('when a drag is disturbed', (subject) => {
  const halfway = ({ from, to }: Move) => ({
    x: (from.x * 2 + to.x) / 3,
    y: (from.y * 2 + to.y) / 3,
  });

  /** Nothing is held, and the next drag works. */
  async function expectFree(game: Game) {
    await until(() => !subject.isSteering?.(game.state));
    await playMove(subject, game);
  }

  it('drops nothing on pointercancel', async function () {
    if (!can.cancelTouch) this.skip();
    const game = await subject.begin();
    const [before, move] = [position(game), subject.next(game)];
    await swipe(move.from, move.to, { hold: true });
    await touch.cancel();
    if (subject.isPuzzle) expect(position(game)).to.eql(before);
    await expectFree(game);
  });

  it('survives a second finger', async function () {
    if (!can.touch) this.skip();
    const game = await subject.begin();
    const move = subject.next(game);
    await swipe(move.from, halfway(move), { hold: true });
    await touch.start({ x: move.to.x + 5, y: move.to.y + 5 }, 1);
    await touch.move(move.from);
    await touch.end(0);
    await touch.end(1);
    await expectFree(game);
  });

  it('survives a right click', async function () {
    if (!can.chord) this.skip();
    const game = await subject.begin();
    const menus = recordEvents(window, 'contextmenu');
    const move = subject.next(game);
    await drag(move.from, halfway(move), { hold: true });
    await mouse.down('right');
    await mouse.up('right');
    await mouse.move(move.from);
    await mouse.up();
    expect(menus, 'context menus asked for').not.to.eql([]);
    expect(menus.filter((event) => !event.defaultPrevented)).to.eql([]);
    await playMove(subject, game);
  });

  it('lets go when the button comes up outside it', async () => {
    const game = await subject.begin();
    await drag(subject.next(game).from, { x: 900, y: 700 });
    await expectFree(game);
  });

  it('survives a resize', async () => {
    const game = await subject.begin();
    const [deals, move] = [recordEvents(game, 'ready'), subject.next(game)];
    await drag(move.from, halfway(move), { hold: true });
    game.parentElement!.style.width = '700px';
    await frames();
    await mouse.up();
    expect(deals).to.eql([]);
    await playMove(subject, game);
  });

  it('draws again after its canvases were lost', async () => {
    const game = await subject.begin('hud="none"');
    await expectSameLook(game, boardOf(game), () => {
      for (const canvas of game.shadowRoot!.querySelectorAll('canvas')) {
        canvas.dispatchEvent(new Event('contextlost', { cancelable: true }));
        canvas.getContext('2d')!.reset();
        canvas.dispatchEvent(new Event('contextrestored'));
      }
    });
    await playMove(subject, game);
  });
});
