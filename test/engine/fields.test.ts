import { expect } from '@open-wc/testing';
import { readField } from '../../src/engine/field.js';
import {
  chosenSides,
  countField,
  factorField,
  gridFields,
  keywordField,
  switchField,
  textField,
  timeField,
  wordsField,
} from '../../src/engine/fields.js';
import { seedField } from '../../src/engine/seed.js';
import { fc } from '../support/property.js';

const fields = {
  count: countField(2, 20_000, 24),
  size: gridFields(2, 32).size,
  speed: factorField(0.1, 10),
  time: timeField(86_400),
  muted: switchField('muted'),
  theme: keywordField(['auto', 'dark'], { night: 'dark' }),
  mode: wordsField(['wrap', 'feast', 'zen'], null),
  seed: seedField,
  src: textField,
};

function read(name, input) {
  const complaints = [];
  const value = readField(name, fields[name], input, (message) => complaints.push(message));
  return { value, complaints };
}

const ACCEPTED = [
  ['count', 1000, [' 1000 ', '1,000', '1.000', '1 000', '1\u202f000', '１０００', '“1000”', 1000]],
  ['count', 4, ['4.0', '4,0', '+4', '04']],
  ['count', 24, ['', '  ', '“”', null, undefined]],
  ['size', '4x3', ['4x3', '4 X 3', '4×3', '4*3', '４ｘ３', '4 by 3', '”4x3”']],
  ['size', 4, ['4', '4.0', '4x4', 4]],
  ['speed', 0.5, ['0.5', '0,5', '.5', '0.5x', 0.5]],
  ['time', 90, ['90', '90s', '90 S', '1:30', '１：３０', '1m30s', '1,5 min', '90 seconds', 90]],
  ['time', 120, ['2m', '2 min', '2 Minutes', '2 min.', '0:02:00']],
  ['time', 3600, ['1h', '1 hour', '3,600', '3 600 s']],
  ['time', 5400, ['1h30', '1 h 30', '1h30m', '1 hour 30', '1.5h']],
  ['time', 5415, ['1h30m15', '1:30:15']],
  ['time', 150, ['2m30', `2'30"`, '2′30″', '2’30', '150,000 ms', `'150'`]],
  ['time', null, ['0', '']],
  ['muted', true, ['', 'muted', 'TRUE', ' yes ', true]],
  ['muted', false, ['false', '“False”', 'off', '0', false, null]],
  ['theme', 'dark', [' DARK ', '‘dark’', 'night']],
  ['mode', ['feast', 'wrap'], ['wrap feast', 'Feast,wrap', 'wrap, feast, wrap', ['wrap', 'feast']]],
  ['mode', [], ['none', []]],
  ['seed', 'daily', ['Daily', ' daily ']],
  ['seed', 'Café', [' Cafe\u0301 ', '“Café”']],
  ['seed', '7', [7]],
  ['src', 'My Cat.JPG', [' My Cat.JPG', '“My Cat.JPG”']],
];

const REFUSED = [
  ['count', 'many', 24],
  ['count', '2.5', 24],
  ['count', '1e3', 24],
  ['count', '1', 2],
  ['count', '50,000', 20_000],
  ['size', '40x3', '32x3'],
  ['size', '4x', null],
  ['size', '2x2x2', null],
  ['speed', '-1', 0.1],
  ['time', '1:75', null],
  ['time', '1h90', null],
  ['time', '1s500', null],
  ['count', '10²', 24],
  ['size', '2²', null],
  ['time', 'soon', null],
  ['time', '1 2', null],
  ['muted', 'maybe', false],
  ['theme', 'constructor', 'auto'],
  ['mode', 'wrap turbo', ['wrap']],
  ['mode', 'turbo', null],
];

describe('values as people type them', () => {
  for (const [name, value, inputs] of ACCEPTED) {
    it(`reads ${name} as ${JSON.stringify(value)}`, () => {
      for (const input of inputs) {
        expect(read(name, input), JSON.stringify(input)).to.deep.equal({ value, complaints: [] });
      }
    });
  }

  for (const [name, input, standIn] of REFUSED) {
    it(`refuses ${name}="${input}", naming it and what is accepted`, () => {
      const { value, complaints } = read(name, input);
      expect(value).to.deep.equal(standIn);
      expect(complaints).to.have.length(1);
      expect(complaints[0]).to.contain(`${name}="${input}"`).and.contain(fields[name].accepts);
    });
  }

  it('lets rows and cols win over size', () => {
    expect(chosenSides({ size: '5x3', rows: 7, cols: null })).to.deep.equal({ cols: 5, rows: 7 });
  });

  it('never throws, and accepts its own output unchanged', () => {
    const typed = fc.string({ unit: fc.constantFrom(...'0123456789 .,:x×-smh“”wrapzen') });
    const input = fc.oneof(typed, typed, fc.string({ unit: 'binary' }), fc.anything());
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(fields)), input, (name, value) => {
        const first = read(name, value).value;
        expect(read(name, first)).to.deep.equal({ value: first, complaints: [] });
      }),
      { numRuns: 5000 },
    );
  });
});
