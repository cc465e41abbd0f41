import { createHash } from 'node:crypto';

/** Short enough to store, and to serve as a nonce. */
export const digest = (value: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify(value ?? null))
    .digest('base64url')
    .slice(0, 16);
