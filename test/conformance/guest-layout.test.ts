/** A good guest: it fits any box, and no style of the page gets in. */
import {
  begin,
  boardOf,
  can,
  clock,
  eachGame,
  expect,
  frames,
  makeProgress,
  mount,
  partOf,
  phaseIs,
  playMove,
  position,
  recordEvents,
  setViewport,
  stillness,
  testCanvas,
  until,
  type Game,
} from './kit/index.js';
import { expectFit, expectSameLook } from './kit/sight.js';
import { addStyle, redefine, spy } from './kit/stub.js';

const IOS_CANVAS_PIXELS = 16_777_216;

/** A loop of resizes would show as a size that keeps changing, or as an uncaught observer error. */
async function expectSteady(game: Game, width: number): Promise<void> {
  await stillness(game);
  const size = () =>
    [game, boardOf(game)].map((element) => `${element.offsetWidth}×${element.offsetHeight}`);
  const before = size();
  await frames(3);
  expect(size()).to.eql(before);
  expectFit(game, width);
}

eachGame('in any box', (subject) => {
  const { tag } = subject;
  const hiders: Record<string, [string, (box: any) => unknown]> = {
    'display: none': ['<div hidden>…</div>', (box) => (box.hidden = false)],
    '<details>': ['<details><summary>Play</summary>…</details>', (box) => (box.open = true)],
    '<dialog>': ['<dialog style="width: 480px; padding: 0">…</dialog>', (box) => box.showModal()],
  };
  for (const [name, [html, show]] of Object.entries(hiders)) {
    it(`fits and plays when it was hidden at first by ${name}`, async () => {
      const box = await mount(html.replace('…', subject.markup()), 480);
      const game = box.querySelector(tag) as Game;
      show(box);
      await expectSteady(game, 480);
      await playMove(subject, await begin(game));
    });
  }

  const layouts: [string, number][] = [
    ['display: flex', 480],
    ['display: flex; flex-direction: column', 480],
    ['display: grid', 480],
    ['display: grid; grid-template-columns: 1fr 1fr', 240],
    ['display: grid; height: 400px', 480],
  ];
  it('fits in flex and grid layouts', async () => {
    for (const [style, width] of layouts) {
      const box = await mount(`<div style="${style}">${subject.markup()}</div>`, 480);
      await expectSteady(box.firstElementChild as Game, width);
      box.remove();
    }
  });

  it('does not collapse in a box that shrinks to fit', async () => {
    for (const style of [
      'display: inline-block',
      'float: left',
      'display: grid; place-items: center',
    ]) {
      const box = await mount(`<div style="${style}">${subject.markup()}</div>`, 480);
      expect((box.firstElementChild as Game).offsetWidth, style).to.be.within(240, 480);
      box.remove();
    }
  });

  it('keeps its game from 240 px to 4K wide', async () => {
    const game = await subject.open();
    await makeProgress(subject, game);
    game.pause();
    const [before, deals] = [position(game), recordEvents(game, 'ready')];
    for (const width of [240, 3840, 333.3, 900]) {
      game.parentElement!.style.width = `${width}px`;
      await expectSteady(game, width);
    }
    expect(deals).to.eql([]);
    expect(position(game)).to.eql(before);
  });

  it('fits a phone on its side, and is sharp at its pixel ratio', async function () {
    if (!can.pixelRatio) this.skip();
    await setViewport({ width: 740, height: 360, pixelRatio: 2 });
    const game = await mount<Game>(subject.markup());
    await expectSteady(game, 740);
    await playMove(subject, await begin(game));
  });

  it("makes no canvas beyond iOS's limit", async () => {
    const sizes: number[] = [];
    const canvases = new Set<HTMLCanvasElement>();
    const image =
      subject.isPuzzle &&
      (await createImageBitmap(testCanvas(64, 48), { resizeWidth: 5200, resizeHeight: 3900 }));
    redefine(window, 'devicePixelRatio', { value: 3 });
    spy(HTMLCanvasElement.prototype, 'getContext', (canvas) => {
      canvases.add(canvas);
      sizes.push(canvas.width * canvas.height);
    });
    clock.hold();
    const game = await subject.open('style="width: 3840px; height: 2160px"');
    if (image) game.image = image;
    await phaseIs(game, 'ready');
    game.start();
    await clock.run(100, 20);
    for (const { width, height } of canvases) sizes.push(width * height);
    expect(Math.max(...sizes)).to.be.within(1, IOS_CANVAS_PIXELS);
  });

  it('looks the same under aggressive page styles', async () => {
    const game = await subject.open();
    await expectSameLook(game, game, () =>
      addStyle(`
        html { font-size: 10px; }
        body * {
          box-sizing: content-box; color: red; font: italic 900 31px/3 cursive; cursor: wait;
          letter-spacing: 4px; word-spacing: 9px; text-align: right; text-indent: 20px;
          text-transform: uppercase; text-shadow: 2px 2px lime; white-space: nowrap; list-style: square inside;
        }
        button, canvas, svg, dl, p { margin: 30px; padding: 20px; border: 9px solid; background: lime; }`),
    );
  });

  it("follows the page's colour scheme and its own custom properties, live", async () => {
    const game = await subject.open();
    const colour = (part: string) => getComputedStyle(partOf(game, part)!).backgroundColor;
    const light = colour('card');
    game.parentElement!.style.colorScheme = 'dark';
    await until(() => colour('card') !== light);
    game.parentElement!.style.setProperty('--playtags-accent', 'rgb(1, 2, 3)');
    await until(() => colour('primary') === 'rgb(1, 2, 3)');
  });
});
