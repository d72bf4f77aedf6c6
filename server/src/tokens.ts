import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export const TOKEN = /^[\w-]{22}$/;

/** 128 random bits, in 22 characters that suit an address. */
export function newToken(): string {
  return randomBytes(16).toString('base64url');
}

/** What the database keeps of a secret. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

export function isSameSecret(given: string, secret: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(given)), Buffer.from(hashOf(secret)));
}
