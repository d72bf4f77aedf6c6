import type { IncomingMessage } from 'node:http';
import proxyAddress from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';

/**
 * Names the client that a limit counts, as the rate limit does: on IPv6 one home has a whole /64.
 * Throws for a list of proxies that is not one.
 */
export function addressReader(trustProxy?: string): (request: IncomingMessage) => string {
  const isProxy = proxyAddress.compile(trustProxy?.split(',').map((proxy) => proxy.trim()) ?? []);
  return (request) => normalizeIP(proxyAddress(request, isProxy) ?? '');
}
