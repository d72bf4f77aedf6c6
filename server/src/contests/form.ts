import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../../../src/engine/record.js';
import { readDetails, writeDetails, type Fields } from './details.js';
import { FieldRefusal, readValue } from './field-values.js';
import type { FormSettings } from './form-settings.js';
import type { Db } from './tables.js';

/** The part of an entry that answers the form. */
export interface Filled {
  fields?: unknown;
  consent?: unknown;
  /** The words that the player was shown, which the owner may have changed since. */
  consentText?: unknown;
}

/** One contest's entry form, which a player fills in once. */
export class Form {
  constructor(
    readonly contest: string,
    readonly settings?: FormSettings,
  ) {}

  /** What a page needs to show it. */
  get terms(): Pick<FormSettings, 'fields' | 'consent'> | undefined {
    return this.settings && { fields: this.settings.fields, consent: this.settings.consent };
  }

  /** The names of the fields that are stored. */
  async heldOf(db: Db, player: string): Promise<string[]> {
    return Object.keys((await readDetails(db, this.contest, player)).fields);
  }

  /** Stores what is given, or refuses an entry that still lacks something. The transaction must hold the lock on the player's row. */
  async admit(transaction: Db, player: string, filled: Filled): Promise<void> {
    const { contest, settings } = this;
    if (!settings) return;
    const before = await readDetails(transaction, contest, player);
    const fields = this.#fieldsAfter(before.fields, filled.fields ?? {});
    const text = this.#consentIn(filled);
    const consent =
      text && text !== before.consent?.text ? { text, at: Date.now() } : before.consent;
    if (settings.consent && !consent)
      throw new FieldRefusal('consent', `must be true, to say: ${settings.consent.text}`);
    if (!isDeepStrictEqual({ fields, consent }, before))
      await writeDetails(transaction, contest, player, { fields, consent });
  }

  /** A field that is sent replaces the one that is held, and an empty one removes it. */
  #fieldsAfter(held: Fields, sent: unknown): Fields {
    const { fields } = this.settings!;
    if (!isObject(sent)) throw new FieldRefusal('fields', 'needs an object, by field name');
    const values = new Map(Object.entries(held));
    for (const [name, typed] of Object.entries(sent)) {
      const field = fields.find((field) => field.name === name);
      if (!field) throw new FieldRefusal(name.slice(0, 40), 'is no field of this form');
      const value = readValue(field, typed);
      if (value) values.set(name, value);
      else values.delete(name);
    }
    const missing = fields.find(({ name, required }) => required && !values.has(name));
    if (missing) throw new FieldRefusal(missing.name, 'is required');
    return Object.fromEntries(values);
  }

  /** The consent's text, with its link, if the player has just agreed to them. */
  #consentIn({ consent, consentText }: Filled): string | undefined {
    const { text, link } = this.settings!.consent ?? {};
    if (!text || consent !== true || (consentText ?? text) !== text) return;
    return link ? `${text} (${link})` : text;
  }
}
