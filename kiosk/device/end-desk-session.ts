import { request } from '../../app/api/request.ts';
import { signOut } from '../../server/contract/desk/accounts.ts';
import { MINUTE } from '../../server/contract/time.ts';

/** Staff often sign in to the desk on this tablet to fetch a code. Visitors must not inherit that. */
export async function endDeskSession(signal: AbortSignal): Promise<void> {
  try {
    await request(signOut, { signal });
  } catch {
    if (!signal.aborted) setTimeout(() => void endDeskSession(signal), MINUTE);
  }
}
