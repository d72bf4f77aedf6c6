/** These values are stored: a release that gave others would lose its players' games. */
import { expect } from '@open-wc/testing';
import { hasEntries, pageKeyOf } from '../../src/platform/automatic-key.js';
import { markOfReward } from '../../src/platform/reward-mark.js';
import { afterTest, mountNow } from '../support/index.js';

const PAGE = '@271117988:2049900671';

function keyAt(address: string, element: Element): string {
  const before = location.href;
  history.replaceState(null, '', address);
  const key = pageKeyOf(element);
  history.replaceState(null, '', before);
  return key;
}

it('makes the same key for a page, however its address is written', () => {
  const element = mountNow('<x-game id="owl"></x-game>');
  for (const address of [
    '/shop/?a=1&b=2#/owl',
    '/shop/index.html?b=2&utm_source=mail&a=1&gclid=7&_ga=2&mc_cid=3&igsh=4#/owl',
  ])
    expect(keyAt(address, element)).to.equal(`${PAGE}#owl`);
  for (const address of ['/shop/?a=1&b=3#/owl', '/shop/?a=1&b=2#/cat', '/shop2/?a=1&b=2#/owl'])
    expect(keyAt(address, element)).not.to.include(PAGE);
});

it('names a tag by its place, and by that of the component that holds it', () => {
  const card = mountNow('<div><x-card></x-card><x-card></x-card></div>').lastElementChild!;
  const root = card.attachShadow({ mode: 'open' });
  root.innerHTML = '<x-game></x-game><p></p><x-game></x-game><x-game></x-game>';
  expect(keyAt('/shop/?a=1&b=2#/owl', root.lastElementChild!)).to.equal(`${PAGE}:1:2`);
});

it('reads the flag of a key that has entries', () => {
  localStorage.setItem(`playtags-kept x-game ${PAGE}:0`, '1364076727');
  afterTest(() => localStorage.removeItem(`playtags-kept x-game ${PAGE}:0`));
  expect([':0', ':1'].map((place) => hasEntries(PAGE + place, 'x-game'))).to.eql([true, false]);
});

it('marks a reward alike, whether a page or a framework has written it', () => {
  const written = mountNow<HTMLTemplateElement>('<template>\n  <b>OWL10</b>\n</template>');
  const rendered = document.createElement('template');
  rendered.append(document.createComment('v-if'), written.content.cloneNode(true));
  expect([written, rendered].map(markOfReward)).to.eql([858491170, 858491170]);
});
