import { useForm } from '@mantine/form';
import { check } from '../../server/contract/check.ts';
import { CV_REQUIRED_MESSAGE } from '../../server/contract/cv/check-cv.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import {
  applicationFieldsSchema,
  byField,
  DETAIL_NAMES,
} from '../../server/contract/application-fields.ts';
import type { Fields } from '../../sw/outbox/entry.ts';
import { usePublicConfig } from '../shell/public-config.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { textOf } from './correction.ts';
import { CHECK_THE_FORM } from './field-errors.ts';
import { APPLICATION } from './kinds.ts';
import { useCv } from './use-cv.ts';
import { useSubmission, type SubmissionOptions } from './use-submission.ts';

interface Options extends SubmissionOptions {
  extraFields?: Fields;
  /** Lets the form go without a CV. Only a paired tablet may. */
  cvToFollow?: boolean;
}

const NO_CV = 'Choose the file that holds your CV.';

const withoutEmpty = (fields: Record<string, string | undefined>): Fields =>
  Object.fromEntries(
    Object.entries(fields).filter((field): field is [string, string] => !!field[1]),
  );

/** The application form's values, validation and submission, with no layout. */
export function useApplicationForm(options: Options) {
  const { correcting, restored, extraFields, cvToFollow } = options;
  const offeredConsent = usePublicConfig()?.calling?.consentText;
  const consentText = textOf(correcting, 'callConsentText') || offeredConsent;
  const blank = {
    ...byField(DETAIL_NAMES, (name) => textOf(correcting, name)),
    consent: textOf(correcting, 'callConsentText') !== '',
  };
  const form = useForm<typeof blank>({
    initialValues: { ...blank, ...restored?.values },
    initialErrors: correcting?.entry.refusal?.fields,
    onValuesChange: clearToasts,
  });
  const cv = useCv(restored?.file ?? correcting?.file, () => {
    form.clearFieldError('cv');
    clearToasts();
  });

  const submission = useSubmission(APPLICATION, options, form, async (showErrors) => {
    const { file, error: cvError } = await cv.settled();
    const { consent, ...typed } = form.getValues();
    const checked = check(applicationFieldsSchema, {
      ...typed,
      callConsentText: consent ? consentText : undefined,
    });
    const lacksCv = !file && !cvToFollow;
    showErrors({ ...(!checked.ok && checked.fields), ...(lacksCv && { cv: cvError ?? NO_CV }) });
    if (lacksCv && cvError)
      showToast({ kind: 'error', title: 'CV Not Accepted', message: cvError });
    else if (lacksCv)
      showToast({ kind: 'error', title: 'CV Required', message: CV_REQUIRED_MESSAGE });
    else if (!checked.ok) showToast(CHECK_THE_FORM);
    if (lacksCv || !checked.ok) return undefined;

    const fields = { ...extraFields, ...withoutEmpty(checked.value) };
    if (!file) return { fields: { ...fields, [CV_TO_FOLLOW_FIELD]: true } };
    return { fields: { ...fields, cvSize: file.bytes.byteLength }, file: { ...file, field: 'cv' } };
  });

  return { ...submission, form, blank, cv, consentText };
}
