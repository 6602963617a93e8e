import { EMAIL } from '../contract/follow-up/service-health.ts';
import { clearFault, raiseFault, type Fault } from '../jobs/faults.ts';
import { JobFailure } from '../jobs/job.ts';
import type { Context } from './context.ts';
import { AddressRefused } from './refusals.ts';
import type { Letter } from './render.ts';

export const STAFF_ADDRESS_FAULT: Fault = { name: 'staff-address', service: EMAIL };

/** A staff address is part of the set-up, so its refusal is the service's trouble. */
export async function mailStaff(context: Context, id: string, to: string[], letter: Letter) {
  const { mailer, store, now } = context;
  const refused = await mailer.send(id, to, letter).catch((cause: unknown) => {
    if (!(cause instanceof AddressRefused)) throw cause;
    throw new JobFailure(
      "The mail server refused every staff address. Check STAFF_EMAILS, or the desk's accounts.",
      { cause },
    );
  });
  if (refused.length === 0) return clearFault(store.db, STAFF_ADDRESS_FAULT);
  const cause = `The mail server refused the last alert for ${refused.join(', ')}. The others got it.`;
  return raiseFault(store.db, STAFF_ADDRESS_FAULT, cause, now());
}
