import type { Field } from '../engine/field.js';
import { textField } from '../engine/fields.js';

/** For `opens` and `code`. It refuses nothing, since a refusal would leave the door open: a script may give a `Date`, or a list of codes. */
export const doorField: Field<string | null> = {
  ...textField,
  parse: (input) => textField.parse([input].flat().join('|')),
};
