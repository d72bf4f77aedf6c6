/** Input that a game uses does not work the page too, and other input still does. */
import {
  begin,
  boardOf,
  can,
  click,
  drag,
  eachGame,
  expect,
  frames,
  middle,
  partOf,
  phaseIs,
  playKeys,
  playMove,
  press,
  recordEvents,
  shipped,
  stillness,
  swipe,
  until,
  wheel,
  type Game,
} from '../conformance/kit/index.js';
import { pageWith } from './libraries.js';

const SIZED = 'style="width: 480px; height: 480px"';

/** A long stroke to the left, which turns any carousel. */
function strokeOver(element: Element, shareDown: number) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const at = (share: number) => ({ x: x + width * share, y: y + height * shareDown });
  return [at(0.9), at(0.03)] as const;
}

const pulls = can.touch ? [drag, swipe] : [drag];

const helpList = (game: Game) => until(() => partOf(game, 'help')?.querySelector('ul'));

eachGame(
  'keeps its input',
  (subject) => {
    const { tag } = subject;
    const game = subject.markup(SIZED);

    const CAROUSELS = {
      Swiper: {
        files: ['swiper/swiper-bundle.min.css', 'swiper/swiper-bundle.min.js'],
        body: `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">${game}</div>
          <div class="swiper-slide">Next</div></div></div>`,
        run: (view: any) => new view.Swiper('.swiper'),
      },
      Embla: {
        files: ['embla-carousel/embla-carousel.umd.js'],
        body: `<main style="overflow: hidden"><div style="display: flex"><div style="flex: 0 0 100%">${game}</div>
          <div style="flex: 0 0 100%">Next</div></div></main>`,
        run: (view: any) => view.EmblaCarousel(view.document.querySelector('main')),
      },
    };
    for (const [name, { files, body, run }] of Object.entries(CAROUSELS)) {
      it(`from ${name}, which still turns over a paused game`, async () => {
        const { game, view } = await pageWith(files, body, tag);
        run(view);
        await begin(game);
        const left = () => game.getBoundingClientRect().x;
        const home = left();
        await playMove(subject, game);
        for (const pull of pulls) await pull(...strokeOver(boardOf(game), 0.5));
        await frames();
        expect(left()).to.equal(home);
        game.pause();
        await stillness(game);
        await drag(...strokeOver(boardOf(game), 0.05), { hold: true });
        await until(() => left() < home - 50);
      });
    }

    it('from reveal.js, which still has the keys that the game leaves', async () => {
      const { game, view } = await pageWith(
        ['reveal.js/dist/reveal.css', 'reveal.js/dist/reveal.js'],
        `<div class="reveal" style="height: 700px"><div class="slides">
          <section>${subject.markup(SIZED)}</section><section>Next</section></div></div>`,
        tag,
      );
      await view.Reveal.initialize({ width: 600, height: 660, postMessage: false, history: false });
      await stillness(game);
      // A slide that is still hidden takes no focus.
      await until(() => (game.focus(), view.document.activeElement === game), 'focus');
      await press('Space');
      await phaseIs(game, 'playing');
      await playKeys(subject, game);
      await press('ArrowRight');
      if (can.touch) await swipe(...strokeOver(boardOf(game), 0.5));
      expect(view.Reveal.getIndices().h).to.equal(0);
      game.pause();
      await stillness(game);
      await press('ArrowRight');
      expect(view.Reveal.getIndices().h).to.equal(1);
    });

    const DIALOGS = {
      'a Bootstrap modal': {
        files: ['bootstrap/dist/css/bootstrap.min.css', 'bootstrap/dist/js/bootstrap.min.js'],
        body: `<div class="modal" tabindex="-1"><div class="modal-dialog"><div class="modal-content">${game}</div></div></div>`,
        open(view: any) {
          new view.bootstrap.Modal('.modal').show();
          return () => !!view.document.querySelector('.modal.show');
        },
      },
      'focus-trap': {
        files: ['tabbable/dist/index.umd.min.js', 'focus-trap/dist/focus-trap.umd.min.js'],
        body: `<main>${game}</main>`,
        open(view: any) {
          const options = { tabbableOptions: { getShadowRoot: true }, delayInitialFocus: false };
          const trap = view.focusTrap.createFocusTrap('main', options).activate();
          return () => trap.active;
        },
      },
    };
    for (const [name, { files, body, open }] of Object.entries(DIALOGS)) {
      it(`from ${name}, until Esc has nothing more to close`, async () => {
        const { game, view } = await pageWith(files, body, tag);
        const isOpen = open(view);
        await until(isOpen);
        await stillness(game);
        await begin(game);
        await press('?');
        await helpList(game);
        await press('Escape');
        await phaseIs(game, 'playing');
        await press('Escape');
        await phaseIs(game, 'paused');
        expect(isOpen()).to.equal(true);
        await press('Escape');
        await until(() => !isOpen());
      });
    }

    it('from Lenis, and scrolls a long help by wheel and by keys', async () => {
      const { game, view } = await pageWith(
        ['lenis/dist/lenis.min.js'],
        `${subject.markup('style="width: 320px; height: 260px"')}<p style="height: 3000px">`,
        tag,
      );
      const lenis = new view.Lenis({ autoRaf: true });
      await begin(game);
      if (tag === 'jigsaw-board') {
        const { width } = game.rectOf({ cell: 0 });
        await wheel(boardOf(game), -100);
        await wheel(boardOf(game), 20);
        await until(() => game.rectOf({ cell: 0 }).width > width);
      }
      await press('?');
      const list = await helpList(game);
      await stillness(game);
      await press('ArrowDown');
      await until(() => list.scrollTop > 0);
      await press('Home');
      await until(() => list.scrollTop === 0);
      await press('ArrowUp');
      await wheel(list, 20);
      await until(() => list.scrollTop > 0);
      expect([lenis.targetScroll, view.scrollY]).to.eql([0, 0]);
      await wheel(partOf(game, 'hud')!, 100);
      await until(() => view.scrollY > 0);
    });

    it('but lets the tag, capturing listeners and click hear it', async () => {
      const game = await subject.begin();
      const types = ['pointerdown', 'pointermove', 'pointerup', 'mousedown', 'keydown', 'keyup'];
      const [onTag, onPage] = [game, document].map((target) => recordEvents(target, ...types));
      const clicks = recordEvents(document, 'click');
      let captured = 0;
      addEventListener('pointerdown', () => captured++, { capture: true, once: true });
      await playMove(subject, game);
      await click(middle(boardOf(game).getBoundingClientRect()));
      await press('ArrowLeft', 'q');
      expect(onTag.map(({ type }) => type)).to.include.members(types);
      expect(captured).to.equal(1);
      expect(clicks).not.to.be.empty;
      const leaked = onPage.filter((event: any) => event.type !== 'pointermove' || event.buttons);
      expect(leaked.map((event: any) => event.key)).to.eql(['q', 'q']);
    });
  },
  shipped,
);

describe("the jigsaw's strip and window", () => {
  it('do not turn a carousel', async () => {
    const { game, view } = await pageWith(
      ['swiper/swiper-bundle.min.css', 'swiper/swiper-bundle.min.js'],
      `<div class="swiper"><div class="swiper-wrapper"><div class="swiper-slide">
        <jigsaw-board pieces="48" strip="on" seed="a" muted style="width: 400px; height: 640px"></jigsaw-board>
      </div><div class="swiper-slide">Next</div></div></div>`,
      'jigsaw-board',
    );
    const swiper = new view.Swiper('.swiper');
    let moves = 0;
    swiper.on('sliderMove', () => moves++);
    await begin(game);
    for (const pull of pulls) await pull(...strokeOver(boardOf(game), 0.95));
    await press('v');
    const picture = await until(() => game.shadowRoot!.querySelector('.reference'));
    await stillness(game);
    for (const pull of pulls) await pull(...strokeOver(picture, 0.5));
    expect(moves).to.equal(0);
  });
});
