import type { Facts, Subject } from '../records/disclosure.ts';
import type { Db } from '../store/store.ts';
import { attemptsOf, heardIn } from './calls/attempt.ts';
import { findScreening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

/** A stop made on another address's application is that person's, though it holds for this number. */
export async function discloseScreening(
  db: Db<ScreeningTables>,
  { record: { key } }: Subject,
): Promise<Facts> {
  const screening = await findScreening(db, key);
  return {
    screening: screening && {
      outcome: screening.next_step,
      reasons: JSON.parse(screening.reasons ?? '[]') as string[],
      state: screening.state,
      remark: screening.note ?? screening.handed_over,
      writingBeganAt: screening.writing_began_at,
      writtenAt: screening.written_at,
    },
    calls: (await attemptsOf(db, key)).map((attempt) => ({
      at: attempt.started_at,
      endedAt: attempt.ended_at,
      phone: attempt.number,
      state: attempt.state,
      remark: attempt.ended_reason,
      summary: attempt.summary,
      transcript: attempt.transcript,
      answers: heardIn(attempt)?.map(({ question, answer }) => ({
        question: question.text,
        answer,
      })),
    })),
    stops: await db
      .selectFrom('call_stops')
      .select(['stopped_at as at', 'stopped_by as by'])
      .where('submission_key', '=', key)
      .execute(),
  };
}
