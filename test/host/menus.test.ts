import { expect } from '@open-wc/testing';
import { registerLocale } from '../../src/locales/registry.js';
import {
  afterTest,
  captureWarnings,
  click,
  mount,
  offerFile,
  press,
  until,
} from '../support/index.js';
import { stageOf } from '../support/stages.js';
import { button, shownText, win } from './lights-game.js';

const lights = (attributes = '', width = 600) =>
  mount(`<lights-game ${attributes}></lights-game>`, width);
const inside = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
const barLabels = (element) =>
  inside(element, '.hud button').map((found) => found.getAttribute('aria-label'));

async function choose(element, name) {
  await until(() => button(element, name) && !element.shadowRoot.getAnimations().length);
  await click(button(element, name));
}

describe('the HUD', () => {
  it('shows what `hud` names, and nothing for none', async () => {
    const element = await lights('hud="timer, Hint new"');
    expect(barLabels(element)).to.deep.equal(['Hint', 'New game']);
    expect(inside(element, 'dt').map((label) => label.textContent)).to.deep.equal(['Time']);
    element.hud = 'none';
    await element.updateComplete;
    expect(inside(element, '.hud')).to.have.length(0);
  });

  it('moves what does not fit into the menu, and keeps targets of 44 px', async () => {
    const element = await lights('autostart', 240);
    const { right } = element.getBoundingClientRect();
    for (const box of inside(element, '.hud button').map((b) => b.getBoundingClientRect())) {
      expect(Math.min(box.width, box.height)).to.be.at.least(44);
      expect(box.right).to.be.at.most(right);
    }
    expect(barLabels(element)).not.to.contain('Mute');
    await choose(element, 'Menu');
    await choose(element, 'Mute');
    expect(element.muted).to.equal(true);
  });

  it('asks before it throws progress away', async () => {
    const element = await lights('autostart hud="new"');
    for (const cell of [0, 1, 2]) element.act({ type: 'flip', cell });
    await element.updateComplete;
    await choose(element, 'New game');
    await choose(element, 'Cancel');
    expect(element.state).to.include({ phase: 'playing', moves: 3 });
    await choose(element, 'New game');
    await until(() => !element.shadowRoot.getAnimations().length);
    await click(inside(element, '.primary')[0]);
    expect(element.state.moves).to.equal(0);
  });

  it('gives the keys back to the board after a click', async () => {
    const element = await lights('autostart');
    await click(element.rectOf({ cell: 0 }));
    await choose(element, 'Undo');
    await press('y');
    expect(element.state.moves).to.equal(3);
    expect(element.shadowRoot.activeElement.getAttribute('part')).to.equal('board');
  });
});

describe('the size picker', () => {
  it('deals the size that the player picks, until a reset', async () => {
    const element = await lights();
    inside(element, 'input')[0].focus();
    await press('ArrowRight', 'ArrowRight');
    expect(element.state.lit).to.have.length(25);
    element.reset();
    expect(element.state.lit).to.have.length(9);
  });

  for (const attributes of ['size="3"', 'rows="4"', 'seed="a"', 'required']) {
    it(`is hidden by ${attributes}, unless hud names it`, async () => {
      expect(inside(await lights(attributes), 'input')).to.have.length(0);
      expect(inside(await lights(`${attributes} hud="size"`), 'input')).to.have.length(1);
    });
  }
});

describe('a game in a file', () => {
  it('is saved and opened again', async () => {
    let download;
    HTMLAnchorElement.prototype.click = function () {
      download = this.href;
    };
    afterTest(() => delete HTMLAnchorElement.prototype.click);
    const element = await lights('autostart size="10" hud="save open"');
    element.act({ type: 'flip', cell: 7 });
    const { lit } = element.state;
    await choose(element, 'Save to a file');
    offerFile(await (await fetch(download)).text());
    element.newGame();
    await choose(element, 'Open a saved game');
    await until(() => element.state.moves === 1);
    expect(element.state.lit).to.deep.equal(lit);
  });

  it("is refused if it is junk, or easier than the author's", async () => {
    captureWarnings();
    const easy = await lights('size="2"');
    win(easy);
    for (const text of ['junk', JSON.stringify(easy.save())]) {
      const element = await lights('size="10" required hud="open"');
      element.scrollIntoView();
      offerFile(text);
      await choose(element, 'Open a saved game');
      await until(() => shownText(element, '.notice')?.includes('not a saved game'));
      expect(element.state.lit).to.have.length(100);
    }
  });

  it("may differ in the size that the player could pick, but in none of the author's rules", async () => {
    const element = await lights('hints="0" hud="open"');
    const open = async (attributes) => {
      offerFile(JSON.stringify((await lights(attributes)).save()));
      await choose(element, 'Open a saved game');
    };
    await open('size="5"');
    await until(() => shownText(element, '.notice')?.includes('not a saved game'));
    await open('size="6" hints="0"');
    await until(() => element.state.lit.length === 36);
  });
});

describe('a result in a small box', () => {
  it('keeps the reward clear of the buttons', async () => {
    const element = await mount(`<lights-game style="width: 300px; height: 260px">
      <template slot="reward"><h2>Your code</h2><p>SPRING-20</p></template></lights-game>`);
    win(element);
    await until(() => button(element, 'Play again') && !element.shadowRoot.getAnimations().length);
    const { bottom } = element.querySelector('div p').getBoundingClientRect();
    expect(bottom).to.be.at.most(button(element, 'Play again').getBoundingClientRect().top);
  });
});

describe('text and colour', () => {
  it('follows the nearest lang, a late locale and `strings`, as text', async () => {
    const page = await mount('<div lang="eo-XX"><lights-game></lights-game></div>');
    const element = page.firstElementChild;
    registerLocale('eo', { play: 'Ludi' });
    await until(() => button(element, 'Ludi'));
    page.lang = 'not a language';
    await until(() => button(element, 'Play'));
    element.strings = { play: '<b>Go</b>' };
    await until(() => button(element, '<b>Go</b>'));
  });

  it("follows a live change of the page's theme, on the canvas too", async () => {
    const page = await mount('<div><lights-game autostart></lights-game></div>');
    const element = page.firstElementChild;
    const context = inside(element, 'canvas')[0].getContext('2d');
    const litColor = () => context.getImageData(5, 5, 1, 1).data.slice(0, 3).join();
    page.style.colorScheme = 'dark';
    await until(() => litColor() === '143,179,255');
    page.style.setProperty('--playtags-accent', 'rgb(10, 120, 30)');
    await until(() => litColor() === '10,120,30');
    expect(stageOf(element).look.onAccent).to.equal('rgb(255, 255, 255)');
  });
});
