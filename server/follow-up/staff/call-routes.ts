import * as operations from '../../contract/follow-up/staff-operations.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { idParam, route, type Route } from '../../http/route.ts';
import { attemptsOf, updateAttempt } from '../../screening/calls/attempt.ts';
import { readBrief, writeBrief, writeIsPaused } from '../../screening/calls/brief.ts';
import { findScreening, queueCall, queueDecision } from '../../screening/calls/screening.ts';
import { allowCalls, stopCalls, stoppedBy } from '../../screening/calls/stops.ts';
import type { Context } from '../context.ts';
import { unlessErased, type Application, type Locked } from '../records.ts';

const conflict = (message: string) => new ApiError('conflict', message);

export function callRoutes(context: Context): Route[] {
  const { db } = context.store;

  /** Gives undefined if there is no such application. */
  async function onApplication<Result>(
    id: number,
    work: (locked: Locked, application: Application) => Promise<Result>,
  ) {
    const application = await db
      .selectFrom('applications')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    if (!application) return undefined;
    return unlessErased(context, application.key, async (locked) => ({
      result: await work(locked, application),
    }));
  }

  async function release(locked: Locked, application: Application, actor: string) {
    const state = (await findScreening(locked.trx, locked.key))?.state;
    if (state !== 'awaiting-release' && state !== 'not-called') return false;
    if (state === 'not-called' && (await stoppedBy(locked.trx, application))) return false;
    await locked.note('call-released', 'The call was released.', actor);
    await queueCall(context, locked);
    return true;
  }

  async function resolve(locked: Locked, isCalledAgain: boolean, actor: string) {
    const { trx, key, note } = locked;
    const attempt = (await attemptsOf(trx, key)).at(-1);
    if ((await findScreening(trx, key))?.state !== 'unknown' || !attempt) {
      throw conflict('This call is no longer in doubt.');
    }
    if (isCalledAgain) {
      await updateAttempt(trx, attempt.id, { state: 'not-placed' });
      await note('call-resolved', 'The call was marked as never placed, and queued again.', actor);
      await queueCall(context, locked);
    } else {
      await note('call-resolved', 'The call in doubt was left to a person.', actor);
      await queueDecision(context, locked);
    }
  }

  return [
    route(operations.getBrief, () => readBrief(db)),

    route(operations.saveBrief, async ({ body }) => {
      await writeBrief(db, body);
      return body;
    }),

    route(operations.pauseCalls, ({ body }) => writeIsPaused(db, body.isPaused)),

    route(operations.releaseCalls, async ({ body, staff }) => {
      if (!context.calling) throw conflict('Calling is not set up on this server.');
      let count = 0;
      for (const id of body.applicationIds) {
        const released = await onApplication(id, (locked, application) =>
          release(locked, application, staff.name),
        );
        if (released?.result) count++;
      }
      return { count };
    }),

    route(operations.stopCalls, async ({ ctx, body, staff }) => {
      const found = await onApplication(
        idParam(ctx, 'application'),
        async (locked, application) => {
          if (!(await findScreening(locked.trx, locked.key)))
            throw conflict('This application gets no calls.');
          if (body.isStopped)
            return stopCalls(context, locked, application, { by: 'staff', actor: staff.name });
          if ((await stoppedBy(locked.trx, application)) === 'applicant') {
            throw conflict(
              'The applicant withdrew their consent, and staff cannot give it for them.',
            );
          }
          return allowCalls(locked, application, staff.name);
        },
      );
      if (!found) throw notFound('application');
    }),

    route(operations.resolveUnknownCall, async ({ ctx, body, staff }) => {
      const found = await onApplication(idParam(ctx, 'application'), (locked) =>
        resolve(locked, body.resolution === 'call-again', staff.name),
      );
      if (!found) throw notFound('application');
    }),
  ];
}
