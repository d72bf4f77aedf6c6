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

type Group = [title: string, elements: ElementInfo[]];

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** Values that a page explains better than their parser's one line can. */
const EXPLAINED: Record<string, string> = {
  hud: '[words](#hud-words), or `none`',
  questions: '[a list](questions.md#how-a-list-is-read)',
  words: '[a list](tile-puzzle.md#words-and-sums)',
  map: '[a map](snake-game.md#maps)',
  board: '[rows of numbers](sliding-puzzle.md#edge-cases)',
  choices: 'up to 8 sizes',
  server: 'an address',
};

/** What the parser says that it accepts, less the examples that the table of values gives once. */
function takes({ name, accepts, type, words, default: json }: Attribute): string {
  const fallback = JSON.parse(json);
  if (EXPLAINED[name]) return EXPLAINED[name];
  if (type.text === 'boolean') return 'switch';
  if (words && accepts.startsWith('one of'))
    return words.map((word) => (word === fallback ? `**${code(word)}**` : code(word))).join(', ');
  const range = accepts.replace(/^a whole number from |^any |,? such as .*/g, '');
  return fallback ? `${range}; **${fallback}**` : range;
}

const attributeRow = (attribute: Attribute): string[] => [
  code(attribute.name),
  takes(attribute),
  attribute.description,
];

function memberRow({ kind, name, parameters = [], description, ...member }: Member): string[] {
  const list = parameters.map(({ name, optional }) => name + (optional ? '?' : '')).join(', ');
  const type = (member.return ?? member)
    .type!.text.replace(/<\w+Types>/, '')
    .replace(/\w+Action\b( \| \{.*\})?/, 'Action');
  return [
    code(kind === 'method' ? `${name}(${list})` : name),
    type === 'void' ? '' : code(type),
    description,
  ];
}

/** A line for each string, and a gap before each game or wrapper. */
function stringList(english: Strings): string {
  const ownerOf = (key: string): string => /^(series|\w+(?=\.))/.exec(key)?.[0] ?? '';
  const groups = new Map<string, string[]>();
  for (const [key, phrase] of Object.entries(english)) {
    const text = typeof phrase === 'string' ? phrase : Object.values(phrase).join(' / ');
    const line = `${key.padEnd(25)} ${text.replaceAll('\n', '\\n')}`.trimEnd();
    groups.set(ownerOf(key), [...(groups.get(ownerOf(key)) ?? []), line]);
  }
  const blocks = [...groups.values()].map((lines) => lines.join('\n'));
  return ['```text', blocks.join('\n\n'), '```'].join('\n');
}

export function referenceTables(elements: ElementInfo[], english: Strings): Record<string, string> {
  const has = ({ attributes }: ElementInfo, name: string): boolean =>
    attributes.some((attribute) => attribute.name === name);
  const games = elements.filter((element) => !isWrapper(element));
  const puzzles = games.filter((element) => has(element, 'src'));
  const arcade = games.filter((element) => !puzzles.includes(element));
  const wrappers = elements.filter(isWrapper);
  const alone = (element: ElementInfo): Group => [code(`<${element.tagName}>`), [element]];
  const groups: Group[] = [
    ['Every game', games],
    ['Puzzles', puzzles],
    ['Arcade games', arcade],
    ...games.map(alone),
    ['Series, room and contest', wrappers],
    ...wrappers.map(alone),
  ];

  /** Gives each row once, under the widest group of tags that all have it. */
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
      head,
      grouped(rowsOf).flatMap(([title, rows]) => [[`**${title}**`], ...rows]),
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

  return {
    attributes: underHeadings(['Attribute', 'Takes', 'Meaning'], ({ attributes }) =>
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
    strings: stringList(english),
  };
}
