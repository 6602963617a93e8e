import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import type { Answer } from '../../contract/follow-up/screening.ts';
import type { Question } from '../../contract/openings/question.ts';
import type { Db } from '../../store/store.ts';
import type { ScreeningTables } from '../tables.ts';
import { parsePlan } from '../plan.ts';
import { outcomeOf } from './ended-reasons.ts';
import { readAnswers, type Report } from './report.ts';

export type Attempt = Selectable<ScreeningTables['call_attempts']>;

const longer = (one: string | null, other = '') =>
  other.length > (one?.length ?? 0) ? other : one;

/** A report only ever adds to what is known, so neither order nor repeats change the outcome. */
export function withReport(attempt: Attempt, report: Report, now: Date): Attempt {
  const endedReason = attempt.ended_reason ?? report.endedReason ?? null;
  const answers = readAnswers(parsePlan(attempt.brief).questions, report.results);
  // A call that is known to exist, and that a person was asked about, waits for its ending.
  const isStuck = attempt.platform_id !== null && attempt.state !== 'placed';
  return {
    ...attempt,
    state: endedReason ? outcomeOf(endedReason) : isStuck ? attempt.state : 'placed',
    platform_id: attempt.platform_id ?? report.platformId ?? null,
    ended_reason: endedReason,
    ended_at: attempt.ended_at ?? (endedReason && now.toISOString()),
    transcript: longer(attempt.transcript, report.transcript),
    summary: attempt.summary ?? report.summary ?? null,
    answers: attempt.answers ?? (answers && JSON.stringify(answers)),
  };
}

/** Each of the call's questions with its answer, or null if it gave none. */
export function heardIn({ brief, answers }: Attempt) {
  if (answers === null) return null;
  const given = z.array(z.nullable(z.string())).parse(JSON.parse(answers));
  return parsePlan(brief).questions.map((question, index) => ({
    question,
    answer: given[index] ?? null,
    givenIn: 'call' as const,
  }));
}

export function viewAnswer({ text, type, mustBe }: Question, answer: string | null): Answer {
  const only = type === 'yes-no' && Array.isArray(mustBe) ? mustBe.join() : null;
  return { question: text, requiredAnswer: only === 'yes' || only === 'no' ? only : null, answer };
}

export const answersOf = (attempt: Attempt): Answer[] | null =>
  heardIn(attempt)?.map(({ question, answer }) => viewAnswer(question, answer)) ?? null;

/** Oldest first. */
export const attemptsOf = (db: Db<ScreeningTables>, key: string): Promise<Attempt[]> =>
  db
    .selectFrom('call_attempts')
    .selectAll()
    .where('submission_key', '=', key)
    .orderBy('started_at')
    .execute();

export const findAttempt = (db: Db<ScreeningTables>, id: string): Promise<Attempt | undefined> =>
  db.selectFrom('call_attempts').selectAll().where('id', '=', id).executeTakeFirst();

export const updateAttempt = (db: Db<ScreeningTables>, id: string, changes: Partial<Attempt>) =>
  db.updateTable('call_attempts').set(changes).where('id', '=', id).execute();
