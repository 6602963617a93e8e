import { request, RequestError } from '../../app/api/request.ts';
import { pageSender } from '../../app/offline/page-sender.ts';
import { pairWithEvent } from '../../server/contract/events/pairing.ts';
import { SECOND } from '../../server/contract/time.ts';
import { pairTablet } from '../../sw/outbox/write-outbox.ts';
import { readTablet, updateTablet } from '../../sw/tablet.ts';
import { changeSettings } from '../settings/settings.ts';

interface PairingRequest {
  code: string;
  name: string;
  resetPin?: boolean;
}

const TIMEOUT_MS = 15 * SECOND;

/** Gives null once the tablet is paired, or else the reason why not. */
export async function pair(details: PairingRequest): Promise<string | null> {
  // An empty update gives an id to a tablet that has none yet.
  const { tabletId, sequence } = (await readTablet()) ?? (await updateTablet(() => ({})));
  try {
    const json = { ...details, tabletId, captured: sequence };
    const { token, cvLinkSigner, event } = await request(pairWithEvent, {
      json,
      timeoutMs: TIMEOUT_MS,
    });
    await pairTablet({ token, eventId: event.eventId });
    await changeSettings({ pairing: { cvLinkSigner, event } });
  } catch (error) {
    if (error instanceof RequestError) return Object.values(error.fields)[0] ?? error.message;
    throw error;
  }
  void pageSender.sendNow();
  return null;
}
