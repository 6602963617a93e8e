import { isOptional, type FieldName } from '../../server/contract/application-fields.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import type { PublicOpening } from '../../server/contract/openings/opening.ts';
import { useMessages } from '../language/messages.ts';
import { UnfinishedScreening } from '../screening/unfinished-screening.tsx';
import { CvField } from './cv-field.tsx';
import { ApplicationInput, ConsentField, RoleField, TEXT_FIELD_NAMES } from './fields.tsx';
import { APPLICATION } from './kinds.ts';
import { PhoneCountry } from './phone/phone-country.tsx';
import { PhotoPages } from './photo-cv/photo-pages.tsx';
import { usePhotoCv } from './photo-cv/use-photo-cv.ts';
import { FormQuestions } from './questions/form-questions.tsx';
import { SiteForm } from './site-form.tsx';
import { useApplicationForm } from './use-application-form.ts';
import type { FormStart } from './use-form-start.ts';
import type { Poster } from './use-poster-event.ts';
import { useSharedCv } from './use-shared-cv.ts';
import { useSiteDelivery } from './use-site-delivery.ts';

function applyingLine({ forms }: Messages, position?: string, event?: string) {
  if (position && event) return forms.applyingForThrough({ position, event });
  if (position) return forms.applyingFor({ position });
  return event && forms.applyingThrough({ event });
}

interface Props {
  start: FormStart;
  poster: Poster;
  /** Absent for the general application. */
  opening?: PublicOpening;
  note?: string;
}

/** Each round of `start` is a new form, so give it that as its key. */
export function SiteApplicationForm({ start, poster, opening, note }: Props) {
  const delivery = useSiteDelivery(APPLICATION, start);
  const { eventId, event } = poster;
  const extraFields = eventId === undefined ? undefined : { eventId };
  const submission = useApplicationForm({
    ...delivery.options,
    extraFields,
    opening: opening ?? null,
    offer: event?.offer,
  });
  const { form, cv, consentText } = submission;
  const photos = usePhotoCv(cv);
  const sharedNote = useSharedCv(start, cv, photos);
  const applying = applyingLine(useMessages(), submission.opening?.title, event?.name);
  const inputFor = (name: FieldName) => (
    <ApplicationInput key={name} name={name} {...form.getInputProps(name)} />
  );

  return (
    <>
      {delivery.view.name === 'form' && <UnfinishedScreening />}
      <SiteForm
        subtitle={[sharedNote, applying, note].filter(Boolean).join(' ')}

        delivery={delivery}
        submission={{ ...submission, eventId }}
      >
        {TEXT_FIELD_NAMES.filter((name) => !isOptional(name)).map(inputFor)}
        <PhoneCountry {...submission} />
        <div>
          <CvField cv={cv} error={form.errors.cv} optional={!submission.cvRequired} />
          <PhotoPages photos={photos} />
        </div>
        {TEXT_FIELD_NAMES.filter(isOptional).map(inputFor)}
        {event && event.roles.length > 0 && (
          <RoleField roles={event.roles} {...form.getInputProps('role')} />
        )}
        <FormQuestions {...submission} />
        {consentText && (
          <ConsentField
            label={consentText}
            {...form.getInputProps('consent', { type: 'checkbox' })}
          />
        )}
      </SiteForm>
    </>
  );
}
