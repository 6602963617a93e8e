import { useForm } from '@mantine/form';
import { useRef } from 'react';
import { check } from '../../server/contract/check.ts';
import type { FieldErrors } from '../../server/contract/errors.ts';
import type { PublicOffer, PublicOpening } from '../../server/contract/openings/opening.ts';
import { translated } from '../../server/contract/openings/translated.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import {
  applicationFieldsSchema,
  byField,
  DETAIL_NAMES,
} from '../../server/contract/application-fields.ts';
import type { Fields } from '../../sw/outbox/entry.ts';
import { wordProblems, wordRefusedFields } from '../language/word-errors.ts';
import { usePublicConfig } from '../shell/public-config.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { textOf } from './correction.ts';
import { APPLICATION } from './kinds.ts';
import { useMessages } from '../language/messages.ts';
import { problemWithAnswer } from './questions/problem-with-answer.ts';
import { useWording } from './questions/use-wording.ts';
import {
  answerFields,
  answerName,
  answerValues,
  questionsIn,
  readWording,
  type AnswerName,
} from './questions/wording.ts';
import { useCv } from './use-cv.ts';
import { useSubmission, type SubmissionOptions } from './use-submission.ts';

interface Options extends SubmissionOptions {
  extraFields?: Fields;
  /** Lets the form go without a CV. Only a paired tablet may. */
  cvToFollow?: boolean;
  /**
   * Null is the general application. Undefined is too, except that a begun or restored form stays
   * with its opening, which may be gone. A correction always does. Name the `opening` given back.
   */
  opening?: PublicOpening | null;
  /** The event's. */
  offer?: PublicOffer;
}

const withoutEmpty = (fields: Record<string, string | undefined>): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter((field): field is [string, string] => !!field[1]),
  );

/** The application form's values, validation and submission, with no layout. */
export function useApplicationForm(options: Options) {
  const messages = useMessages();
  const { toasts } = messages;
  const { correcting, restored, extraFields, cvToFollow, opening, offer } = options;
  const config = usePublicConfig();
  const { locale } = messages;
  const offeredConsent = config?.calling?.consentTexts?.[locale] ?? config?.calling?.consentText;
  const consentText = textOf(correcting, 'callConsentText') || offeredConsent;
  const saved = {
    ...byField(DETAIL_NAMES, (name) => textOf(correcting, name)),
    consent: textOf(correcting, 'callConsentText') !== '',
    /** Empty until the person chooses one. */
    phoneCountry: textOf(correcting, 'phoneCountry'),
    ...answerValues(readWording(correcting?.entry.wording), correcting?.entry.fields),
  };
  const form = useForm<typeof saved & Record<AnswerName, string>>({
    initialValues: { ...saved, ...restored?.values },
    initialErrors: wordRefusedFields(correcting?.entry.refusal, messages),
    onValuesChange: clearToasts,
  });
  const hasSeenCvError = useRef(false);
  const cv = useCv(restored?.file ?? correcting?.file, () => {
    hasSeenCvError.current = false;
    form.clearFieldError('cv');
    clearToasts();
  });

  const isBegun = cv.file !== undefined || Object.values(form.values).some(Boolean);
  const wording = useWording(options, { opening, offer, eventId: extraFields?.eventId }, isBegun);
  const questions = questionsIn(wording);
  const cvRequired = wording.opening?.cvRequired ?? true;
  const localCountry =
    (wording.offer ?? offer)?.country ?? wording.opening?.country ?? config?.defaultCountry;

  const submission = useSubmission(APPLICATION, options, form, async (showErrors, step) => {
    const { file, error: cvError } = await cv.settled();
    const { consent, phoneCountry, ...typed } = form.getValues();
    const checked = check(applicationFieldsSchema, {
      ...typed,
      callConsentText: consent ? consentText : undefined,
    });
    // Where a CV is optional, a refused file holds the form back once, so that it is not missed.
    const isCvWanted = cvRequired || (cvError !== undefined && !hasSeenCvError.current);
    hasSeenCvError.current = true;
    const lacksCv = !file && !cvToFollow && isCvWanted;
    const errors: FieldErrors = {
      ...(!checked.ok && wordProblems(applicationFieldsSchema, typed, messages)),
      ...(lacksCv && { cv: cvError ?? messages.cv.missing }),
    };
    for (const question of questions) {
      const name = answerName(question);
      const problem = problemWithAnswer(question, typed[name], messages);
      if (problem && !step?.later.includes(name)) errors[name] = problem;
    }
    const hasErrors = Object.keys(errors).length > 0;
    showErrors(errors);
    if (lacksCv && cvError) showToast({ kind: 'error', title: toasts.cvRefused, message: cvError });
    else if (lacksCv) showToast({ kind: 'error', ...toasts.cvRequired });
    else if (hasErrors) showToast({ kind: 'error', ...toasts.checkForm });
    if (hasErrors || !checked.ok) return undefined;

    const sentLocale = correcting ? correcting.entry.fields.locale : locale;
    const fields = {
      ...extraFields,
      ...withoutEmpty(checked.value),
      // A correction changes only what the person changed.
      ...withoutEmpty({ phoneCountry: correcting ? phoneCountry : phoneCountry || localCountry }),
      ...answerFields(wording, typed),
      ...(sentLocale && sentLocale !== 'en' && { locale: sentLocale }),
      ...(file ? { cvSize: file.bytes.byteLength } : cvToFollow && { [CV_TO_FOLLOW_FIELD]: true }),
    };
    return { fields, wording, ...(file && { file: { ...file, field: 'cv' } }) };
  });

  return {
    ...submission,
    form,
    blank: { ...answerValues(wording), ...saved },
    cv,
    consentText,
    wording,
    /** The opening that this form applies for, as it was shown. */
    opening: wording.opening && translated(wording.opening, locale),
    questions,
    cvRequired,
    /** The country of a number with no code, until the person chooses another. */
    localCountry,
  };
}

export type ApplicationForm = ReturnType<typeof useApplicationForm>;
