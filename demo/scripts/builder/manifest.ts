/** Each game's attributes, as `custom-elements.json` describes them. */

export interface Attribute {
  name: string;
  description: string;
  type: { text: string };
  default?: string;
  words?: string[];
}

export interface GameInfo {
  tagName: string;
  attributes: Attribute[];
}

export async function loadGames(): Promise<Map<string, GameInfo>> {
  const response = await fetch('custom-elements.json');
  const { modules } = (await response.json()) as { modules: { declarations?: GameInfo[] }[] };
  const games = modules
    .flatMap(({ declarations = [] }) => declarations)
    .filter(({ tagName }) => tagName);
  return new Map(games.map((game) => [game.tagName, game]));
}

/** The attribute that takes the game's picture, if it has one. */
export function pictureAttribute({ attributes }: GameInfo): string | undefined {
  return attributes.find(({ name }) => name === 'src' || name === 'sprite')?.name;
}
