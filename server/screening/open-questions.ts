import { isDecidedByPerson } from '../contract/follow-up/screening.ts';
import { readAnswer } from '../contract/openings/answer.ts';
import type { Question } from '../contract/openings/question.ts';
import { saveAnswers, type StoredAnswer } from '../records/answers.ts';
import type { Locked } from '../records/locked.ts';
import type { Application, FilledForm } from '../records/model.ts';
import type { Services } from '../services.ts';
import { cvRulesOf, isFormUnknown, type Plan } from './plan.ts';
import { updateScreening, type Screening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

export const isMissing = ({ question, answer }: StoredAnswer) =>
  readAnswer(question, answer) === null;

/** What a call or the applicant's page would ask. It never depends on whether an answer passes. */
export function openQuestions(
  application: FilledForm & Pick<Application, 'status' | 'erasureRequestedAt'>,
  { is_asked: isAsked }: Pick<Screening, 'is_asked'>,
  plan: Plan,
): Question[] {
  const { answers, status, erasureRequestedAt } = application;
  if (erasureRequestedAt || isDecidedByPerson(status) || isFormUnknown(application)) return [];
  const unasked = isAsked ? [] : plan.questions;
  const missing = answers.filter(
    (one) => isMissing(one) && !unasked.some(({ id }) => id === one.question.id),
  );
  if (unasked.length === 0 && !missing.some(({ question }) => question.mustBe)) return [];
  // Those with no rule are asked again too, or leaving answers out would show which have one.
  const again = missing.filter(({ question, givenIn }) => question.mustBe ?? givenIn !== 'call');
  return [...again.map(({ question }) => question), ...unasked];
}

/** Stores a call's or a written screening's answers, with the rules for the CV as they stood. */
export async function keepAnswers(
  { emit }: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  plan: Plan,
  answers: StoredAnswer[],
): Promise<void> {
  await saveAnswers(locked, answers);
  await updateScreening(locked, { is_asked: 1, cv_rules: cvRulesOf(plan) });
  await emit(locked, 'changed');
}
