import * as operations from '../contract/follow-up/staff-operations.ts';
import { ApiError } from '../http/api-error.ts';
import { changeRecord } from '../http/record-param.ts';
import { route, type Route } from '../http/route.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import { mayGoOn, releaseHeld } from './begin.ts';
import { attemptsOf, updateAttempt } from './calls/attempt.ts';
import { findObstacle } from './calls/obstacles.ts';
import { allowCalls, stopCalls, stoppedBy } from './calls/stops.ts';
import type { Context } from './context.ts';
import { findScreening, needsRelease, queueCall, queueDecision } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const conflict = (message: string) => new ApiError('conflict', message);

export function screeningRoutes(context: Context): Route[] {
  const { db } = context.store;

  async function release(locked: Locked<ScreeningTables>, application: Application, actor: string) {
    const screening = await findScreening(locked.trx, locked.key);
    if (!needsRelease(screening) || !mayGoOn(application)) return false;
    if (screening?.state === 'awaiting-release') {
      await locked.note('call-released', 'The application was released.', actor);
      await context.emit(locked, 'released', { actor });
      await releaseHeld(context, locked, application);
      return true;
    }
    if (await findObstacle(context, locked.trx, application)) return false;
    await locked.note('call-released', 'The call was released.', actor);
    await context.emit(locked, 'released', { actor });
    await queueCall(context, locked);
    return true;
  }

  async function resolve(locked: Locked<ScreeningTables>, isCalledAgain: boolean, actor: string) {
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
    route(operations.releaseCalls, async ({ body, staff }) => {
      let count = 0;
      for (const id of body.applicationIds) {
        const found = await context.records.find(db, 'application', id);
        if (!found) continue;
        const isReleased = await unlessErased(context, found.key, async (locked) =>
          release(locked, await context.records.application(locked), staff.name),
        );
        if (isReleased) count++;
      }
      return { count };
    }),

    route(operations.stopCalls, ({ ctx, body, staff }) =>
      changeRecord(
        context,
        ctx,
        'application',
        async (locked: Locked<ScreeningTables>, application) => {
          if (!application.callConsent || !(await findScreening(locked.trx, locked.key))) {
            throw conflict('This application gets no calls.');
          }
          if (body.isStopped) {
            return stopCalls(context, locked, application, { by: 'staff', actor: staff.name });
          }
          if ((await stoppedBy(locked.trx, application)) === 'applicant') {
            throw conflict(
              'The applicant withdrew their consent, and staff cannot give it for them.',
            );
          }
          return allowCalls(locked, application, staff.name);
        },
      ),
    ),

    route(operations.resolveUnknownCall, ({ ctx, body, staff }) =>
      changeRecord(context, ctx, 'application', (locked: Locked<ScreeningTables>) =>
        resolve(locked, body.resolution === 'call-again', staff.name),
      ),
    ),
  ];
}
