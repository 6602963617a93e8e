import { updateTablet } from '../../sw/tablet.ts';
import { hashPin } from '../pin/pin-hash.ts';
import { withSettings } from './settings.ts';

export async function startKiosk(
  name: string,
  typedPin: string,
  allowScan: boolean,
): Promise<void> {
  const pin = await hashPin(typedPin);
  await updateTablet((tablet) => ({
    locked: true,
    ...withSettings(tablet, {
      name,
      pin,
      allowScan,
      pinFailures: 0,
      startedAtSequence: tablet.sequence,
    }),
  }));
}

/** The pairing stays, because entries that are still waiting need its token. */
export async function leaveKiosk(destination: string): Promise<void> {
  await updateTablet((tablet) => ({
    locked: false,
    ...withSettings(tablet, { pin: null, noteRevisions: {} }),
  }));
  location.replace(destination);
}
