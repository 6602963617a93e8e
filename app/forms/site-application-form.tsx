import { isOptional, type FieldName } from '../../server/contract/application-fields.ts';
import { CvField } from './cv-field.tsx';
import { ApplicationInput, ConsentField, RoleField, TEXT_FIELD_NAMES } from './fields.tsx';
import { APPLICATION } from './kinds.ts';
import { PhoneCountry } from './phone/phone-country.tsx';
import { FormQuestions } from './questions/form-questions.tsx';
import { SiteForm } from './site-form.tsx';
import { useApplicationForm } from './use-application-form.ts';
import { useFormStart, type FormStart } from './use-form-start.ts';
import { usePosterEvent } from './use-poster-event.ts';
import { useSiteDelivery } from './use-site-delivery.ts';

export function SiteApplicationForm() {
  const start = useFormStart(APPLICATION);
  return <Form key={start.round} start={start} />;
}

function Form({ start }: { start: FormStart }) {
  const delivery = useSiteDelivery(APPLICATION, start);
  const { eventId, event } = usePosterEvent(start);
  const extraFields = eventId === undefined ? undefined : { eventId };
  const submission = useApplicationForm({ ...delivery.options, extraFields });
  const { form, cv, consentText } = submission;
  const inputFor = (name: FieldName) => (
    <ApplicationInput key={name} name={name} {...form.getInputProps(name)} />
  );

  return (
    <SiteForm
      title="Get Started"
      subtitle={event && `You are applying through ${event.name}.`}
      submitLabel="Start Chat"
      pendingLabel="Submitting..."
      delivery={delivery}
      submission={{ ...submission, eventId }}
    >
      {TEXT_FIELD_NAMES.filter((name) => !isOptional(name)).map(inputFor)}
      <PhoneCountry {...submission} />
      <CvField cv={cv} error={form.errors.cv} optional={!submission.cvRequired} />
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
  );
}
