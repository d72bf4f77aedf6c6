/** Reads a field's value as people type it. It stays text: whoever shows it escapes it. */
import { tidyName } from '../../../src/engine/names.js';
import { Refusal } from '../refusal.js';
import type { FormSettings } from './form-settings.js';

type Field = FormSettings['fields'][number];

const MAX_LENGTH = 200;
const EMAIL = /^[^\s@,;<>]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
const PHONE = /^\(?\+?([ ()./-]*\d){5,20}\)?( ?(x|ext\.?|#) ?\d{1,6})?$/i;

/** Names the field, and never repeats its value. */
export class FieldRefusal extends Refusal {
  constructor(field: string, message: string) {
    super(422, field === 'consent' ? field : 'field', `"${field}" ${message}.`, field);
  }
}

/** Without full-width forms, and the unseen marks that come with a copied contact. */
const plain = (text: string): string => tidyName(text.normalize('NFKC').replace(/\p{Cf}/gu, ''));

function readEmail(typed: string): string | undefined {
  const text = plain(typed).replace(/ ?@.*/, (domain) =>
    domain
      .replace(/^ ?@ ?/, '@')
      .replaceAll('。', '.')
      .toLowerCase(),
  );
  return EMAIL.test(text) ? text : undefined;
}

function readPhone(typed: string): string | undefined {
  const text = plain(typed)
    .replace(/[\p{Pd}−ー]/gu, '-')
    // Arabic and Persian digits each begin at a multiple of 16.
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  return PHONE.test(text) ? text : undefined;
}

const TYPES = {
  text: { read: tidyName, needs: 'text' },
  email: { read: readEmail, needs: 'an email address, such as name@example.com' },
  tel: { read: readPhone, needs: 'a phone number, such as +44 20 7946 0000' },
};

/** Undefined for what was left empty. */
export function readValue({ name, type }: Field, typed: unknown): string | true | undefined {
  const refuse = (needs: string): never => {
    throw new FieldRefusal(name, `needs ${needs}`);
  };
  if (typed === null || typed === undefined) return;
  if (type === 'checkbox')
    return typeof typed === 'boolean' ? typed || undefined : refuse('true or false');
  if (typeof typed !== 'string') return refuse('text');
  if (typed.trim().length > MAX_LENGTH) return refuse(`at most ${MAX_LENGTH} characters`);
  if (!plain(typed)) return;
  return TYPES[type].read(typed.trim()) ?? refuse(TYPES[type].needs);
}
