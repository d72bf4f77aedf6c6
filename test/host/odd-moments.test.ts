import { expect } from '@open-wc/testing';
import '../../src/snake-game.js';
import {
  afterTest,
  click,
  frames,
  mount,
  mountNow,
  nextEvent,
  press,
  recordEvents,
  settled,
  testPicture,
  until,
} from '../support/index.js';
import { stageOf } from '../support/stages.js';
import { button, shownText, win } from './lights-game.js';

const lights = (more = '', children = '') =>
  mount(`<lights-game ${more}>${children}</lights-game>`);
const REWARD = '<template slot="reward"><b>Prize</b></template>';

function key(element, init) {
  const event = new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init });
  element.shadowRoot.querySelector('.board').dispatchEvent(event);
  return event.defaultPrevented;
}

describe('a listener that calls back', () => {
  it('does not lose the win by dealing again at the last move', async () => {
    const element = await lights('seed="a"');
    const results = [];
    element.addEventListener('move', ({ detail }) => detail.progress === 1 && element.newGame());
    element.addEventListener('solved', ({ detail }) => results.push(detail));
    win(element);
    expect(results).to.have.length(1);
    expect(element.state.phase).to.equal('ready');
    expect(element.state.best.moves).to.equal(results[0].moves);
  });

  it('does not lose the win by dealing again at the last score', async () => {
    const element = await mount('<snake-game seed="a" size="6" goal="1" speed="10" autopilot>');
    const results = recordEvents(element, 'solved');
    element.addEventListener('score', () => element.newGame());
    element.start();
    await nextEvent(element, 'ready');
    expect(results).to.have.length(1);
  });

  it('sees the last move in `state` and `save()`, before `solved` fires', async () => {
    const element = await lights('seed="a"');
    const seen = [];
    element.addEventListener('move', ({ detail }) => {
      const { inputs } = element.save();
      if (detail.progress === 1) seen.push(element.state.phase, inputs.length >= detail.moves);
    });
    element.addEventListener('solved', () => {
      seen.push('event');
      element.newGame();
    });
    win(element);
    expect(seen).to.deep.equal(['solved', true, 'event']);
  });
});

describe('while the picture loads', () => {
  const loading = async () => mountNow(`<lights-game src="${await testPicture(60, 40)}">`);

  it('pause() takes back start()', async () => {
    const element = await loading();
    element.start();
    element.pause();
    await until(() => element.state.phase !== 'loading');
    expect(element.state.phase).to.equal('ready');
  });

  it('pause() holds a game that would start itself, unless resume() follows', async () => {
    const [held, released] = [await loading(), await loading()];
    for (const element of [held, released]) Object.assign(element, { autostart: true }).pause();
    released.resume();
    await until(() => [held, released].every(({ state }) => state.phase !== 'loading'));
    expect([held.state.phase, released.state.phase]).to.deep.equal(['paused', 'playing']);
  });

  it('newGame() takes back restore()', async () => {
    const played = await lights();
    win(played);
    const element = await loading();
    element.restore(played.save());
    element.newGame();
    await until(() => element.state.phase !== 'loading');
    expect(element.state).to.include({ phase: 'ready', moves: 0 });
  });
});

describe('a replay', () => {
  async function replaying() {
    const element = await lights();
    win(element);
    const done = element.replay(element.save());
    element.pause();
    await element.updateComplete;
    return { element, done };
  }

  it('is cut short when the element is removed, but not when it is moved', async () => {
    const { element, done } = await replaying();
    element.parentNode.append(element);
    await frames(2);
    expect(element.state.replaying).to.equal(true);
    element.remove();
    await frames(1);
    expect(await Promise.race([done, 'pending'])).to.equal(false);
  });

  it('opens no unseen help', async () => {
    const { element } = await replaying();
    key(element, { key: '?' });
    key(element, { key: 'Escape' });
    expect(element.state.replaying).to.equal(false);
  });
});

describe('a win', () => {
  it('outlasts a stray click or Enter where there are no screens', async () => {
    const element = await lights('screens="none"');
    win(element);
    await click(element.rectOf({ cell: 0 }));
    await press('Enter');
    expect(element.state.phase).to.equal('solved');
  });

  it('is not given up unasked where it earned something', async () => {
    const element = await lights('', REWARD);
    element.focus();
    win(element);
    await press('Enter');
    expect(shownText(element, '.title')).to.equal('Give up this game?');
    expect(element.state.phase).to.equal('solved');
    button(element, 'Play again').click();
    expect(element.state.phase).to.equal('playing');
  });
});

describe('the keys', () => {
  it("go to the game when the author's button on a screen starts it", async () => {
    const element = await lights('', '<button slot="start">Go</button>');
    const go = element.querySelector('button');
    go.onclick = () => element.start();
    go.focus();
    await press('Enter');
    expect(element.shadowRoot.activeElement?.getAttribute('part')).to.equal('board');
  });

  it("never pass one undo too many on to the page's fields", async () => {
    const element = await lights('autostart');
    expect(key(element, { key: 'z', ctrlKey: true })).to.equal(true);
    expect(key(element, { key: 'r', ctrlKey: true })).to.equal(false);
  });

  it('work on a keyboard with no Latin letters', async () => {
    const element = await lights('autostart');
    key(element, { key: 'ح', code: 'KeyP' });
    expect(element.state.phase).to.equal('paused');
  });

  it('do not scroll the page as a game with no screens ends', async () => {
    const element = await lights('screens="none"');
    win(element);
    await element.updateComplete;
    expect(key(element, { key: 'ArrowDown', repeat: true })).to.equal(true);
  });
});

describe('in a form', () => {
  it('follows `name` and `required` at once', async () => {
    const form = await mount('<form><lights-game name="a"></lights-game></form>');
    const element = form.firstChild;
    await settled(element);
    element.name = 'b';
    element.required = true;
    expect([...new FormData(form).keys()]).to.deep.equal(['b', 'b-record']);
    expect(form.checkValidity()).to.equal(false);
  });

  it("takes back the win that the browser kept, unless it is another game's", async () => {
    const won = await lights('seed="a"');
    win(won);
    for (const [seed, phase] of Object.entries({ a: 'solved', b: 'ready' })) {
      const element = await lights(`seed="${seed}" required`);
      element.formStateRestoreCallback(JSON.stringify(won.save()), 'restore');
      expect(element.state.phase).to.equal(phase);
      expect(element.checkValidity()).to.equal(phase === 'solved');
    }
  });

  it('asks to be won in the language of a locale that comes late', async () => {
    const element = await lights('required lang="de"');
    await import('../../src/locales/de.js');
    expect(element.validationMessage).to.match(/Spiel/);
  });

  it('holds its clock while it is disabled', async () => {
    const set = await mount('<fieldset disabled><lights-game autostart time-limit="1ms">');
    const element = set.firstChild;
    await frames(3);
    expect(element.state).to.include({ phase: 'playing', timeMs: 0 });
    set.disabled = false;
    await until(() => element.state.reason === 'time');
  });
});

describe('full screen, where the browser has none', () => {
  it('fills the window from a transformed parent, and keeps its place in the page', async () => {
    Object.defineProperty(document, 'fullscreenEnabled', { value: false, configurable: true });
    afterTest(() => delete document.fullscreenEnabled);
    const element = await mount('<lights-game autostart hud="fullscreen"></lights-game>', 300);
    element.parentElement.style.transform = 'translateX(0)';
    const frame = element.shadowRoot.querySelector('.frame');
    const { offsetHeight } = element;
    await click(button(element, 'Full screen'));
    expect([frame.offsetWidth, frame.offsetHeight]).to.deep.equal([innerWidth, innerHeight]);
    expect(element.offsetHeight).to.equal(offsetHeight);
    await click(button(element, 'Full screen'));
    expect([frame.offsetWidth, element.offsetHeight]).to.deep.equal([300, offsetHeight]);
  });
});

describe('a small box', () => {
  const inside = (element, selector) => element.shadowRoot.querySelector(selector);

  it('keeps Play again in sight at a height of 200 px', async () => {
    const element = await mount('<snake-game time-limit="1ms" autopilot></snake-game>', 320);
    element.style.height = '200px';
    element.start();
    await until(() => inside(element, '.result'));
    const [card, again] = ['.card', '.primary'].map((selector) => inside(element, selector));
    expect(card.scrollHeight).to.be.above(card.clientHeight);
    expect(again.getBoundingClientRect().bottom).to.be.below(card.getBoundingClientRect().bottom);
  });

  it('needs no sideways scrolling at 200% text', async () => {
    const element = await mount('<lights-game></lights-game>', 320);
    inside(element, '.frame').style.fontSize = '32px';
    const overflow = () =>
      inside(element, '.card').scrollWidth - inside(element, '.card').clientWidth;
    expect(overflow(), 'the start screen').to.equal(0);
    button(element, 'Menu').click();
    await element.updateComplete;
    expect(overflow(), 'the menu').to.equal(0);
  });
});

describe('a notice', () => {
  it('does not stay for good once the element is moved', async () => {
    const element = await lights();
    stageOf(element).notify('Hello');
    element.parentNode.append(element);
    await element.updateComplete;
    expect(shownText(element, '.notice')).to.equal(undefined);
  });
});

describe('a game that is not dealt yet', () => {
  it('wakes in a wrapper that was defined late, and does not wake it', async () => {
    const wrapper = mountNow('<playtags-late hidden><lights-game></lights-game></playtags-late>');
    const element: any = wrapper.firstElementChild;
    expect(element.state.phase).to.equal('loading');
    await frames();
    customElements.define(
      'playtags-late',
      class extends HTMLElement {
        wakesGames = false;
      },
    );
    element.start();
    expect(element.state.phase).to.equal('playing');
  });

  it("shows the author's latest seed", () => {
    const element = mountNow<any>(
      `<lights-game seed="a" src="${testPicture(60, 40)}"></lights-game>`,
    );
    expect(element.state).to.include({ phase: 'loading', seed: 'a' });
    element.seed = 'b';
    expect(element.state).to.include({ phase: 'loading', seed: 'b' });
  });
});

it("does not pass on a record's view where the game keeps none", async () => {
  const element = await lights();
  element.restore({ ...element.save(), view: { junk: 1 } });
  expect(element.save()).not.to.have.property('view');
});
