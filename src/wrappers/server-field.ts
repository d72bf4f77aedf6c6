import { Refusal, type Field } from '../engine/field.js';
import { textField } from '../engine/fields.js';

/** A server's address: whole, as a bare host such as `games.example`, or as a path on the page's own. */
export const serverField: Field<string | null> = {
  fallback: null,
  accepts: 'an address such as https://games.example',
  parse(input) {
    let text = textField
      .parse(input)!
      .trim()
      .replace(/^ws(s?:)/i, 'http$1');
    if (!/^([./]|\w+:\/\/)/.test(text))
      text = `${/^(localhost|127\.|\[::1])/.test(text) ? 'http' : 'https'}://${text}`;
    try {
      if (/^http/.test(new URL(text, 'https://page/').protocol) && !/[\s?#]/.test(text))
        return text;
    } catch {
      // Refused below.
    }
    throw new Refusal();
  },
};
