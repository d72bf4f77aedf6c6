/** The bar and the screens, on translated pages, in iframes and under a hurried hand. */
import {
  afterTest,
  autoplay,
  boardOf,
  browserName,
  can,
  click,
  clickPrimary,
  eachGame,
  emulateMedia,
  expect,
  frames,
  mount,
  nextEvent,
  partOf,
  phaseIs,
  press,
  shipped,
  stillness,
  swipe,
  until,
  win,
  type Game,
} from '../conformance/kit/index.js';
import { redefine } from '../conformance/kit/stub.js';

const button = (game: Game, label: string) =>
  game.shadowRoot!.querySelector<HTMLElement>(`button[aria-label="${label}"]`);

/** Swaps each text node for two nested elements, as Chrome's page translator does. */
function translate(game: Game): void {
  const walker = document.createTreeWalker(game.shadowRoot!, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes.filter(({ data }) => data.trim())) {
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).textContent = node.data;
    node.replaceWith(font);
  }
}

/** Keeps the moment after a game's end from passing, however slow the machine. */
function holdTimers(): () => void {
  const due: (() => void)[] = [];
  const restore = redefine(window, 'setTimeout', { value: (run: () => void) => -due.push(run) });
  return () => {
    restore();
    for (const run of due) run();
  };
}

eachGame(
  'at the controls',
  (subject) => {
    it('keeps its words up to date after a translator has replaced them', async () => {
      const hud = `hud="${subject.isPuzzle ? 'moves' : 'score'}"`;
      const plain = await won(hud);
      const translated = await subject.open(`${subject.winnable} ${hud}`);
      const readouts = (game: Game) => partOf(game, 'hud')!.textContent;
      const before = readouts(translated);
      translate(translated);
      for (const game of [plain, translated]) game.restore(plain.save());
      await Promise.all([plain, translated].map(stillness));
      expect(readouts(translated)).to.equal(readouts(plain)).and.not.equal(before);
      translate(translated);
      for (const game of [plain, translated])
        game.strings = { playAgain: 'Once more', score: 'Points', moves: 'Turns' };
      await Promise.all([plain, translated].map(stillness));
      expect(readouts(translated)).to.equal(readouts(plain));
      expect(partOf(translated, 'primary')!.textContent).to.equal('Once more');
    });

    async function won(attributes = ''): Promise<Game> {
      const game = await subject.open(`${subject.winnable} ${attributes}`);
      await win(subject, game);
      return game;
    }

    it('shares an address with its query, in a field where it cannot copy', async () => {
      const { href } = location;
      afterTest(() => history.replaceState(null, '', href));
      history.replaceState(null, '', `${href}&p=123#token=secret`.replace(/^([^?]*)&/, '$1?'));
      redefine(navigator, 'clipboard', { value: undefined });
      const game = await won('hud="share"');
      await stillness(game);
      button(game, 'Share your result')!.scrollIntoView({ block: 'nearest' });
      await click(button(game, 'Share your result')!);
      const field = await until(() => game.shadowRoot!.querySelector('textarea'));
      await until(() => game.shadowRoot!.activeElement === field);
      expect(field.value).to.match(/\nhttp.*[?&]p=123$/);
      expect([field.selectionStart, field.selectionEnd]).to.eql([0, field.value.length]);
      field.scrollIntoView({ block: 'nearest' });
      await click(field);
      expect(game.shadowRoot!.activeElement).to.equal(field);
    });

    it('takes no last tap or swipe for a command, also with reduced motion', async () => {
      if (can.emulateMedia) await emulateMedia({ reducedMotion: 'reduce' });
      const page = await mount(
        `<div style="padding-bottom: 2000px">${subject.markup(subject.winnable)}</div>`,
        320,
      );
      const game = page.firstElementChild as Game;
      const letTimePass = holdTimers();
      await autoplay(subject, game);
      await frames();
      await click(partOf(game, 'primary')!);
      if (browserName === 'chromium') {
        const { x, bottom } = boardOf(game).getBoundingClientRect();
        await swipe({ x: x + 20, y: bottom - 20 }, { x: x + 20, y: bottom - 170 });
      }
      expect([game.state.phase, scrollY]).to.eql(['solved', 0]);
      letTimePass();
      await clickPrimary(game);
      await until(() => game.state.phase !== 'solved');
    });

    it('offers a tab of its own in a frame that may not go full screen', async () => {
      const frame = document.createElement('iframe');
      frame.style.cssText = 'position: fixed; inset: 0; width: 640px; height: 700px; border: 0';
      frame.src = '/test/pages/framed.html?game=1';
      afterTest(() => frame.remove());
      document.body.append(frame);
      await nextEvent(frame, 'load');
      const view = frame.contentWindow!;
      const opened: unknown[] = [];
      redefine(view.document, 'fullscreenEnabled', { value: false });
      redefine(view, 'open', { value: (address: string) => void opened.push(address) });
      view.document.body.innerHTML = subject.markup('hud="fullscreen"');
      const game = view.document.body.firstElementChild as Game;
      await click(await until(() => game.hasUpdated && button(game, 'Open in a new tab')));
      expect(opened).to.eql([frame.src]);
      expect((await until(() => partOf(game, 'notice'))).textContent).to.include('may not open');
    });

    it('plays on Enter after a pick', async () => {
      const game = await mount<Game>(`<${subject.tag} muted></${subject.tag}>`, 480);
      await stillness(game);
      const pick = partOf(game, 'start')!.querySelector('[aria-pressed=false],input')!;
      await click(pick);
      await stillness(game);
      const { options } = game.save();
      await press('Enter');
      await phaseIs(game, 'playing');
      expect(game.save().options).to.eql(options);
    });
  },
  shipped,
);
