/**
 * What editors need to complete the tags in HTML. The usual generators guess an attribute's words
 * from its TypeScript type, so they miss those of `hud` and `mode`, and all that it `accepts`.
 */
import type { Attribute, ElementInfo } from './manifest.js';

const isSwitch = ({ type }: Attribute): boolean => type.text === 'boolean';

function explain(attribute: Attribute): string {
  const { description, accepts } = attribute;
  return isSwitch(attribute) || accepts === 'text'
    ? description
    : `${description}\n\nIt accepts ${accepts}.`;
}

/** The custom data format of VS Code's HTML language service. */
export function htmlData(elements: ElementInfo[]): object {
  const tags = elements.map(({ tagName, description, attributes }) => ({
    name: tagName,
    description,
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      description: { kind: 'markdown', value: explain(attribute) },
      // "v" is the format's name for an attribute with no value.
      valueSet: isSwitch(attribute) ? 'v' : undefined,
      values: attribute.words?.map((name) => ({ name })),
    })),
  }));
  return { version: 1.1, tags };
}

/** The Web Types format of JetBrains' editors. */
export function webTypes(elements: ElementInfo[], name: string, version: string): object {
  const valueOf = (attribute: Attribute): object => {
    if (isSwitch(attribute)) return { type: 'boolean' };
    const isOneWord = attribute.words && !attribute.type.text.includes('[]');
    return { type: isOneWord ? attribute.words!.map((word) => `"${word}"`) : 'string' };
  };
  const described = elements.map(({ tagName, description, attributes, events, slots }) => ({
    name: tagName,
    description,
    attributes: attributes.map((attribute) => ({
      name: attribute.name,
      description: explain(attribute),
      value: valueOf(attribute),
    })),
    slots,
    js: { events: events.map(({ name, description }) => ({ name, description })) },
  }));
  return {
    name,
    version,
    'description-markup': 'markdown',
    'js-types-syntax': 'typescript',
    contributions: { html: { elements: described } },
  };
}
