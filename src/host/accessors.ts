import type { LitElement } from 'lit';
import { attributeName, type Fields } from '../engine/field.js';
import { objectField } from '../engine/fields.js';
import { isObject } from '../engine/record.js';
import type { Properties } from './properties.js';

/** Gives an element class a property for each field, and `strings`. Returns them all. */
export function defineAccessors<Instance>(
  Class: Pick<typeof LitElement, 'createProperty'> & { prototype: Instance },
  withAttribute: Fields,
  withoutAttribute: Fields | undefined,
  propertiesOf: (element: Instance) => Properties,
): Fields {
  const strings = objectField('an object of strings by key', isObject);
  const fields: Fields = { ...withAttribute, ...withoutAttribute, strings };
  for (const [name, field] of Object.entries(fields)) {
    const hasAttribute = name in withAttribute;
    Class.createProperty(name, {
      attribute: hasAttribute && attributeName(name),
      noAccessor: true,
    });
    Object.defineProperty(Class.prototype, name, {
      configurable: true,
      get(this: Instance): unknown {
        return propertiesOf(this).get(name, field);
      },
      set(this: Instance, input: unknown): void {
        propertiesOf(this).set(name, field, input, hasAttribute);
      },
    });
  }
  return fields;
}
