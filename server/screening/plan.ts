import type { Brief } from '../contract/follow-up/brief.ts';
import type { OpeningFields } from '../contract/openings/opening.ts';
import type { Question } from '../contract/openings/question.ts';
import { translated, translatedQuestion } from '../contract/openings/translated.ts';
import type { FilledForm } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { answerKey, defaultTranslations } from './brief.ts';
import { saved } from './saved-settings.ts';
import type { ScreeningTables } from './tables.ts';

/** What a screening says, asks and judges by: an opening's, or the general application's brief. */
export type Plan = Omit<OpeningFields, 'country'>;

export type CvRules = Pick<Plan, 'cvWords' | 'cvRequired'>;

export const cvRulesOf = ({ cvWords, cvRequired }: CvRules) =>
  JSON.stringify({ cvWords, cvRequired });

const planOfBrief = ({ jobBrief, questions, cvWords, interviewUrl }: Brief): Plan => ({
  title: '',
  location: '',
  pay: '',
  description: jobBrief,
  ...defaultTranslations('description', jobBrief),
  questions: questions.map(({ text, requiredAnswer }, index): Question => ({
    id: answerKey(text, index),
    text,
    ...defaultTranslations('text', text),
    askedIn: 'screening',
    ...(requiredAnswer ? { type: 'yes-no', mustBe: [requiredAnswer] } : { type: 'text' }),
  })),
  cvRequired: true,
  cvWords,
  interviewUrl,
});

const plans = new WeakMap<Brief, Plan>();

/** Until a brief is saved, every general application has the same one. */
async function generalPlan(db: Db<ScreeningTables>): Promise<Plan> {
  const brief = await saved.brief.read(db);
  const plan = plans.get(brief) ?? planOfBrief(brief);
  plans.set(brief, plan);
  return plan;
}

/** A call that 0.1.0 dialled holds a brief. */
export function parsePlan(json: string): Plan {
  const stored = JSON.parse(json) as Plan | Brief;
  return 'jobBrief' in stored ? planOfBrief(stored) : stored;
}

/** Its form named an opening or a wording that is not here, so nobody knows what it asked. */
export const isFormUnknown = ({ unknownFields }: FilledForm) =>
  ['openingId', 'questionsVersion', 'eventQuestionsVersion'].some((name) => unknownFields[name]);

/** As it is today, with the questions that this application's form left to screening. */
async function originalPlanFor(
  { lookups }: Services<ScreeningTables>,
  db: Db<ScreeningTables>,
  application: FilledForm,
): Promise<Plan> {
  const { opening } = application;
  const today = opening && (await lookups.opening(db, opening.openingId));
  const plan = today ?? (await generalPlan(db));
  if (isFormUnknown(application)) return { ...plan, questions: [] };
  if (!today) return plan;
  const shown = await lookups.opening(db, opening.openingId, opening.version);
  const placeOf = (question: Question) =>
    (shown?.questions.find(({ id }) => id === question.id) ?? question).askedIn;
  return { ...plan, questions: plan.questions.filter((one) => placeOf(one) === 'screening') };
}

/** In the application's language. It keeps no other, so what is shown is what is stored. */
export async function planFor(
  services: Services<ScreeningTables>,
  db: Db<ScreeningTables>,
  application: FilledForm,
): Promise<Plan> {
  const { locale } = application;
  const plan = await originalPlanFor(services, db, application);
  const questions = plan.questions.map((question) => {
    const own = question.translations?.[locale];
    return { ...translatedQuestion(question, locale), translations: own && { [locale]: own } };
  });
  return { ...translated(plan, locale), translations: undefined, questions };
}
