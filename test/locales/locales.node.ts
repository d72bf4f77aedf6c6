import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readEnglish } from '../../scripts/docs/english.js';
import { LANGUAGES } from '../../scripts/project.js';
import { shared, type Phrase } from '../../src/locales/registry.js';

const english = await readEnglish();
for (const language of LANGUAGES) await import(`../../src/locales/${language}.js`);

const holesIn = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();
const formsOf = (phrase: Phrase) => (typeof phrase === 'string' ? { other: phrase } : phrase);

it('ships seven languages', () => {
  assert.deepEqual(Object.keys(shared().locales).sort(), [
    'ar',
    'de',
    'es',
    'fr',
    'ja',
    'pt',
    'zh',
  ]);
});

for (const language of LANGUAGES) {
  describe(language, () => {
    const strings = shared().locales[language];
    const keys = Object.keys(strings).filter((key) => key in english);

    it('has every key of the English, and no other', () => {
      assert.deepEqual(Object.keys(strings).sort(), Object.keys(english).sort());
    });

    it('has the same holes and lines', () => {
      for (const key of keys) {
        const original = formsOf(english[key]).other;
        for (const [form, text] of Object.entries(formsOf(strings[key]))) {
          // Arabic says "one move" and "two moves" with no numeral.
          const isSpelled = language === 'ar' && ['zero', 'one', 'two'].includes(form);
          assert.deepEqual(holesIn(isSpelled ? `${text}{count}` : text), holesIn(original), key);
          assert.equal(text.split('\n').length, original.split('\n').length, key);
        }
      }
    });

    it('has each plural form that a count below a thousand takes', () => {
      const rules = new Intl.PluralRules(language);
      const forms = new Set(Array.from({ length: 1000 }, (_, count) => rules.select(count)));
      for (const key of keys.filter((key) => typeof english[key] === 'object')) {
        assert.deepEqual(new Set(Object.keys(formsOf(strings[key]))), forms, key);
      }
    });
  });
}
