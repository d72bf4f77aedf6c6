import { expect } from '@open-wc/testing';
import {
  can,
  click,
  drag,
  mount,
  mouse,
  pinch,
  press,
  recordEvents,
  screenshot,
  tap,
  touch,
  typeText,
  until,
  wheel,
} from './index.js';
import { isReleaseLost } from './lost-release.js';

const pad = () =>
  mount(
    '<div style="height: 300px; touch-action: none; user-select: none; background: #f00"></div>',
  );

describe('the test input', () => {
  it('clicks and drags with a trusted mouse', async () => {
    const element = await pad();
    const events = recordEvents(element, 'pointerdown', 'pointerup');
    await click({ x: 10, y: 20 });
    await drag({ x: 30, y: 40 }, { x: 90, y: 100 });
    expect(events.map((event) => event.clientX)).to.eql([10, 10, 30, 90]);
    expect(events.every((event) => event.isTrusted)).to.equal(true);
  });

  it('takes a release for lost only if the page never had it', async () => {
    const element = await pad();
    element.addEventListener('pointerup', (event) => event.stopPropagation());
    await click(element);
    expect(await isReleaseLost()).to.equal(false);
    await mouse.down();
    expect(await isReleaseLost()).to.equal(true);
  });

  it('types text and chords', async () => {
    const field = await mount('<input>');
    const events = recordEvents(field, 'keydown');
    await click(field);
    await typeText('a b');
    await press('Space', 'Shift+ArrowLeft');
    expect(field.value).to.equal('a b ');
    expect(events.at(-1)).to.include({ code: 'ArrowLeft', shiftKey: true });
  });

  it('scrolls with the wheel', async () => {
    await mount('<div style="height: 3000px"></div>');
    await wheel({ x: 50, y: 50 }, 200);
    await until(() => scrollY > 0);
  });

  it('touches with two fingers', async function () {
    if (!can.touch) this.skip();
    const element = await pad();
    const events = recordEvents(element, 'pointerup');
    await pinch({ x: 200, y: 100 }, 40, 200);
    await until(() => events.length === 2);
    expect(events.map((event) => `${event.pointerType} ${event.clientX}`)).to.eql([
      'touch 100',
      'touch 300',
    ]);
  });

  it('cancels a touch, and touches again', async function () {
    if (!can.cancelTouch) this.skip();
    const element = await pad();
    const events = recordEvents(element, 'pointercancel', 'pointerup');
    await touch.start(element);
    await touch.cancel();
    await tap(element);
    expect(events.map((event) => event.type)).to.eql(['pointercancel', 'pointerup']);
  });

  it('sees the screen', async () => {
    const { data } = await screenshot(await pad());
    expect([...data.slice(0, 3)]).to.eql([255, 0, 0]);
  });
});
