import type { Field } from '../../engine/field.js';
import { countField, plain } from '../../engine/fields.js';

const grade = countField(0, 100, null);

/** A grade, with or without its percent sign. */
export const passField: Field<number | null> = {
  ...grade,
  parse: (input) => grade.parse(plain(input).replace(/\s*%$/, '')),
};
