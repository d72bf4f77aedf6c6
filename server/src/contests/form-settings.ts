/** The entry form's part of a contest's settings. */
import { z } from 'zod';
import { numberSetting } from '../number-setting.js';

const KEEP_DAYS = 90;
const MAX_FIELDS = 8;
/** A refusal names these as it does a field. */
const RESERVED = ['name', 'consent'];

const words = (most: number): z.ZodString => z.string().trim().min(1).max(most);

const field = z
  .strictObject({
    name: words(40).regex(/^\p{L}[\p{L}\p{N}_-]*$/u, 'use letters, digits, - and _, as in "email"'),
    label: words(200).optional(),
    type: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(['text', 'email', 'tel', 'checkbox']))
      .default('text'),
    required: z.boolean().default(false),
  })
  .transform(({ label, ...rest }) => ({ ...rest, label: label ?? rest.name }));

const fields = z
  .array(field)
  .max(MAX_FIELDS, `a form has at most ${MAX_FIELDS} fields`)
  .superRefine((all, context) => {
    const names = all.map(({ name }) => name.toLowerCase());
    for (const [index, name] of names.entries()) {
      if (RESERVED.includes(name))
        context.addIssue(`the form has a "${name}" of its own: call the field something else`);
      else if (names.indexOf(name) < index) context.addIssue(`two fields are named "${name}"`);
    }
  });

const consent = z.preprocess(
  (typed) => (typeof typed === 'string' ? { text: typed } : typed),
  z.strictObject({
    text: words(1000),
    link: words(2000)
      .pipe(z.url({ protocol: /^https?$/, error: 'give a whole address, with https://' }))
      .optional(),
  }),
);

export const formSettings = z
  .strictObject({
    fields: fields.default([]),
    consent: consent.optional(),
    keepDays: numberSetting(z.int().min(1).max(3650), KEEP_DAYS),
  })
  .refine(({ fields, consent }) => fields.length || consent, 'give "fields", "consent" or both');

export type FormSettings = z.output<typeof formSettings>;
