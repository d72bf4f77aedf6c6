import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import type { Feature } from './feature.js';
import { SettingsError } from './refusal.js';
import { decodeText } from './text.js';

const DEFAULT_PATH = 'playtags.config.json';

/** The config file before it is checked. */
export interface ConfigSource {
  /** What to call it in a message. */
  name: string;
  folder: string;
  content: unknown;
}

interface Config {
  origins?: string[];
  [feature: string]: unknown;
}

/** A page's whole address serves too. `null` is the origin of a page that is opened as a file. */
const origin = z.string().transform((typed, context) => {
  const text = typed.trim();
  if (text === 'null') return text;
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  context.addIssue(`"${typed}" is not an origin such as "https://shop.example"`);
  return z.NEVER;
});

/** `given` is a file's path, or the JSON itself. Docker's `--env-file` leaves the quotes around that. */
export function readConfig(given?: string): ConfigSource {
  const json = /^(['"]?)\s*(\{.*)\1$/s.exec(given ?? '')?.[2];
  const name = json ? 'PLAYTAGS_CONFIG' : (given ?? DEFAULT_PATH);
  const folder = json ? resolve() : dirname(resolve(name));
  if (!given && !existsSync(name)) return { name, folder, content: {} };
  try {
    return { name, folder, content: JSON.parse((json ?? decodeText(readFileSync(name))).trim()) };
  } catch (error) {
    const fault = error instanceof SyntaxError ? 'is not JSON' : 'cannot be read';
    throw new SettingsError(`${name} ${fault}: ${(error as Error).message}`);
  }
}

/** Names every mistake, an unknown key included. */
export function checkConfig({ name, content }: ConfigSource, features: Feature[]): Config {
  const sections = features.map(({ name, section }) => [name, section.optional()]);
  const { data, error } = z
    .strictObject({ origins: z.array(origin).optional(), ...Object.fromEntries(sections) })
    .safeParse(content);
  if (!error) return data as Config;
  const lines = error.issues.map(({ path, message }) =>
    [name, path.join('.'), message].filter(Boolean).join(': '),
  );
  throw new SettingsError(lines.join('\n'));
}
