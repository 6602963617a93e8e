import type { Service } from '../contract/follow-up/service-health.ts';
import type { Db } from '../store/store.ts';

/** One way in which a service can fail without leaving a job behind. */
export interface Fault {
  /** It is stored, so it never changes. */
  name: string;
  service: Service;
}

/** Shows the service as failing until `clearFault`. Staff read the cause. */
export async function raiseFault(db: Db, { name, service }: Fault, cause: string, now: Date) {
  await db
    .insertInto('service_faults')
    .values({
      name,
      service_id: service.id,
      service_name: service.name,
      cause,
      since: now.toISOString(),
    })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ cause }))
    .execute();
}

export async function clearFault(db: Db, { name }: Fault) {
  await db.deleteFrom('service_faults').where('name', '=', name).execute();
}
