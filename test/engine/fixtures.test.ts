import { expect } from '@open-wc/testing';
import '../../src/index.js';
import { mount } from '../support/index.js';
import { fixtures, pinned, verified } from './fixtures.js';

describe('stored records', () => {
  for (const fixture of fixtures) {
    const { name, record, result } = fixture;
    it(`${record.game}, ${name}: gives its result, and opens whole in the element`, async () => {
      expect(verified(fixture)).to.deep.equal(result);
      const element = await mount(`<${record.game}></${record.game}>`, 320);
      expect(element.restore(record)).to.equal(true);
      const { state } = element;
      const phase = state.phase === 'paused' ? 'playing' : state.phase;
      // The player's own page believes the look-alike tiles that it found.
      const trusted = verified(fixture, { alike: 'trust' });
      expect(pinned(fixture, { ...state, phase })).to.deep.equal(trusted);
      expect(element.save()).to.deep.equal(record);
    });
  }
});
