import type { IncomingHttpHeaders } from 'node:http';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

export function isLoopbackOrigin(origin: string): boolean {
  return URL.canParse(origin) && LOOPBACK.test(new URL(origin).hostname);
}

/**
 * Whether the page behind a request may use the server: its own pages always, and then the listed
 * ones or, with no list, loopback ones. A request with no `Origin` comes from no other page.
 */
export function isAllowedOrigin({ origin, host }: IncomingHttpHeaders, listed?: string[]): boolean {
  if (origin === undefined || listed?.includes(origin)) return true;
  if (!URL.canParse(origin)) return false;
  return new URL(origin).host === host || (!listed?.length && isLoopbackOrigin(origin));
}
