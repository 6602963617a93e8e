import { formContextSchemas, type FormContext } from '../contract/form-context.ts';
import { stampSchemas } from '../contract/submissions.ts';
import type { Services } from '../services.ts';
import { formAnswers } from './form-answers.ts';
import { isCountry } from '../records/phone.ts';

/** What an application's form was for, and its answers. Nothing here can refuse it. */
export async function readFormContext({ lookups }: Services, fields: Record<string, unknown>) {
  const parsed = Object.entries(formContextSchemas).flatMap(([name, schema]) => {
    if (fields[name] === undefined) return [];
    const result = schema.safeParse(fields[name]);
    return result.success ? [[name, result.data] as const] : [];
  });
  const context: FormContext = Object.fromEntries(parsed);
  const eventId =
    fields.eventId === undefined ? undefined : stampSchemas.eventId.safeParse(fields.eventId).data;
  const { opening, questions, country, unknown } = await lookups.shownForm(context, eventId);
  return {
    opening,
    answers: formAnswers(questions, context.answers),
    phoneCountry: [context.phoneCountry, country].find(isCountry),
    locale: context.locale,
    /** The others stay among the unknown fields. */
    understood: Object.keys(context).filter((name) => !unknown.some((other) => other === name)),
  };
}
