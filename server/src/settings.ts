import { compileTrust } from './addresses.js';
import { SettingsError } from './refusal.js';

/** What the environment says. The config file has the rest. */
export interface Settings {
  port: number;
  host: string;
  /** A SQLite file's path, or a `postgres://` address. */
  databaseUrl: string;
  /** A file's path, or the JSON itself. Undefined for the default file, which need not exist. */
  config?: string;
  /** The proxies' addresses or ranges, parted by commas, or their number. */
  trustProxy?: string | number;
  adminToken?: string;
  logLevel: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const MIN_TOKEN_LENGTH = 16;

export function readSettings(env: Record<string, string | undefined>): Settings {
  // A .env file or a container's settings often leave a name empty.
  const read = (name: string): string | undefined => env[name]?.trim() || undefined;
  const refuse = (name: string, accepted: string): never => {
    throw new SettingsError(`${name} is "${read(name)}". It accepts ${accepted}.`);
  };
  const port = read('PORT') ?? '8001';
  if (!/^\d+$/.test(port) || +port > 65_535) refuse('PORT', 'a number from 0 to 65535');
  const logLevel = read('LOG_LEVEL')?.toLowerCase() ?? 'info';
  if (!LOG_LEVELS.includes(logLevel)) refuse('LOG_LEVEL', LOG_LEVELS.join(', '));
  const trusted = read('TRUST_PROXY');
  const trustProxy = trusted && /^\d$/.test(trusted) ? +trusted : trusted;
  const proxies =
    "the proxy's address or range, such as 127.0.0.1 or 10.0.0.0/8, or a number of proxies, up to 9";
  // The library would read a bare number as an address.
  const isProxy = (proxy: string): boolean =>
    /^(loopback|linklocal|uniquelocal|[\da-f]*[.:][\da-f.:]*(\/\d+)?)$/i.test(proxy.trim());
  if (typeof trustProxy === 'string' && !trustProxy.split(',').every(isProxy))
    refuse('TRUST_PROXY', proxies);
  try {
    compileTrust(trustProxy);
  } catch {
    refuse('TRUST_PROXY', proxies);
  }
  const adminToken = read('ADMIN_TOKEN');
  if (adminToken && [...adminToken].length < MIN_TOKEN_LENGTH) {
    throw new SettingsError(
      `ADMIN_TOKEN is too short: it needs ${MIN_TOKEN_LENGTH} characters or more. "openssl rand -hex 16" makes one.`,
    );
  }
  return {
    port: +port,
    host: read('HOST') ?? '127.0.0.1',
    databaseUrl: read('DATABASE_URL') ?? 'data/playtags.sqlite',
    config: read('PLAYTAGS_CONFIG'),
    trustProxy,
    adminToken,
    logLevel,
  };
}
