/** Markup that a tool has rewritten or copied still works, or says why not. */
import { marked } from 'marked';
import {
  afterTest,
  browserName,
  captureWarnings,
  eachGame,
  expect,
  frames,
  mount,
  nextEvent,
  shipped,
  stillness,
  until,
  win,
  type Game,
} from '../conformance/kit/index.js';
import { gameIn, openFrame } from '../conformance/kit/page.js';

const REWARD = '<template slot="reward"><b>OWL10</b></template>';

const isShown = (element: Element) =>
  element.getClientRects().length > 0 && getComputedStyle(element).visibility === 'visible';
const shownRewards = (root: ParentNode) => [...root.querySelectorAll('b')].filter(isShown);

eachGame(
  'in rewritten markup',
  (subject) => {
    const { tag, winnable } = subject;

    async function won(markup: string): Promise<Game> {
      const game = (await mount(`<div>${markup}</div>`, 480)).querySelector<Game>(tag)!;
      await win(subject, game);
      await stillness(game);
      return game;
    }

    it('shows a reward and a slot that marked has wrapped in paragraphs', async () => {
      const children = `\n\n${REWARD}\n\n<i slot="solved">Well done</i>\n\n`;
      const game = await won(marked.parse(subject.markup(winnable, children), { async: false }));
      expect(game.querySelector('template')!.parentElement!.localName).to.equal('p');
      expect(shownRewards(game)).to.have.length(1);
      expect(isShown(game.querySelector('i')!)).to.equal(true);
    });

    it('warns of a missing closing tag or a lost reward, and not of a stand-in', async () => {
      const warnings = captureWarnings();
      await mount(`<div><${tag}><p>Loading…</p></${tag}>\n<${tag}>Loading…</${tag}></div>`);
      expect(warnings).to.eql([]);
      await mount(`<div><${tag} /><p>The rest of the page</p></div>`);
      await mount(`<div>${marked.parse(`Play: <${tag}>\n\n${REWARD}\n\n</${tag}>`)}</div>`);
      expect(warnings).to.have.length(2);
      expect(warnings[0]).to.include(`<${tag}></${tag}>`);
      expect(warnings[1]).to.include('reward');
    });

    it('shows no reward in a copy, with the script or without', async () => {
      const game = await won(subject.markup(winnable, REWARD));
      expect(shownRewards(game)).to.have.length(1);
      const copy = await mount(game.outerHTML.replace(`<${tag}`, '$& screens="none"'));
      expect(copy.querySelector('b')).to.equal(null);
      const { view } = await openFrame(game.outerHTML);
      expect(view.document.querySelectorAll('b')).to.have.length(1);
      expect(shownRewards(view.document)).to.eql([]);
    });

    it('shows one reward for a second win after Back in Turbo', async function () {
      // WebKit loses its way back in a frame once an earlier frame with a history has been removed.
      if (browserName === 'webkit') this.skip();
      const save = (await won(subject.markup(winnable))).save();
      const frame = Object.assign(document.createElement('iframe'), {
        src: '/test/pages/turbo.html',
      });
      frame.style.cssText = 'position: fixed; inset: 0; width: 640px; height: 700px';
      afterTest(() => frame.remove());
      await nextEvent(document.body.appendChild(frame), 'load');
      const view = frame.contentWindow as any;
      const page = view.document as Document;
      const find = () => gameIn({ frame, view, problems: [] }, tag);
      page.body.innerHTML = subject.markup(winnable, REWARD);
      (await find()).restore(save);
      await until(() => shownRewards(page).length);
      for (const go of [() => view.Turbo.visit('turbo.html?next'), () => view.history.back()]) {
        const loaded = nextEvent(page, 'turbo:load');
        go();
        await loaded;
      }
      const game = await find();
      expect([game.state.phase, page.querySelector('b')]).to.eql(['ready', null]);
      game.restore(save);
      await frames();
      expect(shownRewards(page)).to.have.length(1);
    });
  },
  shipped,
);
