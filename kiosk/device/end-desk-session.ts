import { signOut } from '../../server/contract/desk/accounts.ts';

const RETRY_MS = 60_000;

/** Staff often sign in to the desk on this tablet to fetch a code. Visitors must not inherit that. */
export async function endDeskSession(signal: AbortSignal): Promise<void> {
  const request = { method: 'DELETE', redirect: 'manual', signal } as const;
  const response = await fetch(signOut.path, request).catch(() => null);
  if (response?.status === 204 || signal.aborted) return;
  setTimeout(() => void endDeskSession(signal), RETRY_MS);
}
