/** The tables of `docs/api.md`, by the names of their markers in that page. */
import type { Strings } from '../../src/locales/registry.js';
import { HUD_WORDS } from './hud-words.js';
import {
  isWrapper,
  type Attribute,
  type ElementInfo,
  type Entry,
  type Member,
} from './manifest.js';

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function attributeRow({ name, description, accepts, type, default: json }: Attribute): string[] {
  const fallback = JSON.parse(json);
  const takes =
    name === 'hud'
      ? '[words](#hud-words), or none'
      : type.text === 'boolean'
        ? 'a switch'
        : accepts;
  return [code(name), takes, fallback ? code(fallback) : '', description];
}

function memberRow({ kind, name, parameters = [], description, ...member }: Member): string[] {
  const list = parameters.map(({ name, optional }) => name + (optional ? '?' : '')).join(', ');
  const type = (member.return ?? member)
    .type!.text.replace(/<\w+Types>/, '')
    .replace(/\w+Action\b/, 'Action');
  return [
    code(kind === 'method' ? `${name}(${list})` : name),
    type === 'void' ? '' : code(type),
    description,
  ];
}

export function referenceTables(elements: ElementInfo[], english: Strings): Record<string, string> {
  const has = ({ attributes }: ElementInfo, name: string): boolean =>
    attributes.some((attribute) => attribute.name === name);
  const games = elements.filter((element) => !isWrapper(element));
  const puzzles = games.filter((element) => has(element, 'src'));
  const arcade = games.filter((element) => !puzzles.includes(element));
  const groups: [string, ElementInfo[]][] = [
    ['Every game', games],
    ['Puzzles', puzzles],
    ['Arcade games', arcade],
    ...[...puzzles, ...arcade, ...elements.filter(isWrapper)].map(
      (element): [string, ElementInfo[]] => [code(`<${element.tagName}>`), [element]],
    ),
  ];

  /** Gives each row once, under the widest group of games that all have it. */
  function grouped(rowsOf: (element: ElementInfo) => string[][]): [string, string[][]][] {
    const left = new Map(
      elements.map((element) => [
        element,
        new Set(rowsOf(element).map((row) => JSON.stringify(row))),
      ]),
    );
    return groups
      .map(([title, group]): [string, string[][]] => {
        const common = [...left.get(group[0])!].filter((row) =>
          group.every((element) => left.get(element)!.has(row)),
        );
        for (const element of group) for (const row of common) left.get(element)!.delete(row);
        return [title, common.map((row) => JSON.parse(row))];
      })
      .filter(([, rows]) => rows.length);
  }

  const underHeadings = (head: string[], rowsOf: (element: ElementInfo) => string[][]): string =>
    grouped(rowsOf)
      .map(([title, rows]) => `### ${title}\n\n${table(head, rows)}`)
      .join('\n\n');
  const inOneTable = (head: string[], rowsOf: (element: ElementInfo) => string[][]): string =>
    table(
      [head[0], 'In', ...head.slice(1)],
      grouped(rowsOf).flatMap(([title, rows]) =>
        rows.map(([first, ...rest]) => [first, title, ...rest]),
      ),
    );
  const plainRow = ({ name, description }: Entry): string[] => [code(name), description];

  function hudRows(element: ElementInfo): string[][] {
    const words = element.attributes.find(({ name }) => name === 'hud')?.words ?? [];
    return words.map((word) => {
      if (!HUD_WORDS[word])
        throw new Error(`Describe the hud word "${word}" in scripts/docs/hud-words.ts.`);
      const [shows, byDefault] = HUD_WORDS[word];
      return [code(word), shows, [byDefault].flat().at(puzzles.includes(element) ? 0 : -1)!];
    });
  }

  const stringRows = Object.entries(english).map(([key, phrase]) => {
    const text = typeof phrase === 'string' ? phrase : Object.values(phrase).join(' / ');
    return [code(key), text.replaceAll('\n', '<br>')];
  });

  return {
    attributes: underHeadings(['Attribute', 'Takes', 'Default', 'Meaning'], ({ attributes }) =>
      attributes.map(attributeRow),
    ),
    members: inOneTable(['Member', 'Type or result', 'Meaning'], ({ members }) =>
      members.filter(({ attribute }) => !attribute).map(memberRow),
    ),
    events: inOneTable(['Event', 'Detail', 'When'], ({ events }) =>
      events.map(({ name, type, description }) => [
        code(name),
        code(/<(.*)>/.exec(type!.text)![1]),
        description,
      ]),
    ),
    slots: inOneTable(['Slot', 'Meaning'], ({ slots }) => slots.map(plainRow)),
    styles: inOneTable(['Property or part', 'Meaning'], ({ cssProperties, cssParts }) => [
      ...cssProperties.map(plainRow),
      ...cssParts.map((part) => plainRow({ ...part, name: `::part(${part.name})` })),
    ]),
    hud: inOneTable(['Word', 'Shows', 'Without `hud`'], hudRows),
    strings: table(['Key', 'English'], stringRows),
  };
}
