import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/node/index.js';

export interface Example {
  language: string;
  source: string;
  line: number;
}

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];

export const readPage = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

/** A page's fenced blocks of code. */
export function readExamples(path: string): Example[] {
  const text = readPage(path);
  return [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].map(
    ({ 1: language, 2: source, index }) => ({
      language,
      source,
      line: text.slice(0, index).split('\n').length,
    }),
  );
}
