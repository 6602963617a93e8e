import { pageSender } from '../../app/offline/page-sender.ts';
import { pairWithEvent } from '../../server/contract/events/pairing.ts';
import { pairTablet } from '../../sw/outbox/write-outbox.ts';
import { readTablet, updateTablet } from '../../sw/tablet.ts';
import { changeSettings } from '../settings/settings.ts';
import { askServer } from './ask-server.ts';

interface PairingRequest {
  code: string;
  name: string;
  resetPin?: boolean;
}

/** Gives null once the tablet is paired, or else the reason why not. */
export async function pair(request: PairingRequest): Promise<string | null> {
  // An empty change mints the id on a tablet that has none yet.
  const { tabletId } = (await readTablet()) ?? (await updateTablet(() => ({})));
  const answer = await askServer(pairWithEvent, { body: { ...request, tabletId } });
  if (!answer.ok) return answer.message;

  const { token, cvLinkSigner, event } = answer.value;
  await pairTablet({ token, eventId: event.eventId });
  await changeSettings({ pairing: { cvLinkSigner, event } });
  void pageSender.sendNow();
  return null;
}
