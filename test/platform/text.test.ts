import { expect } from '@open-wc/testing';
import type { LitElement } from 'lit';
import { TextController } from '../../src/platform/text.js';

describe('numbers in English', () => {
  it('are as the browser writes them', () => {
    const host = { addController() {}, strings: null } as unknown as LitElement & { strings: null };
    const text = new TextController(host, {}, () => {});
    for (const value of [0, 7, 999, 1000, -100, -1234, 20_000, 123_456_789, 0.5, 1234.5678, 1e21])
      expect(text.number(value)).to.equal(value.toLocaleString('en'));
  });
});
