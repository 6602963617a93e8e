import { useState } from 'react';
import {
  ApplicationInput,
  ConsentField,
  RoleField,
  TEXT_FIELD_NAMES,
} from '../../app/forms/fields.tsx';
import { useApplicationForm } from '../../app/forms/use-application-form.ts';
import type { FieldName } from '../../server/contract/application-fields.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import type { FileBytes } from '../../sw/outbox/entry.ts';
import { CameraScreen, type PhotographedCv } from '../camera/camera-screen.tsx';
import { RadioChips } from '../layout/chips.tsx';
import { KIOSK_FIELD } from '../layout/fields.tsx';
import layout from '../layout/layout.module.css';
import type { KioskTablet } from '../settings/settings.ts';
import { CvChoices } from './cv-choices.tsx';
import { cvOptionsOf } from './cv-options.ts';
import { EmailPreview } from './email-preview.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';

/** More chips would push the submit button off the screen, so more roles get a drop-down list. */
const MAX_ROLE_CHIPS = 6;

const OTHER_TEXT_FIELDS = TEXT_FIELD_NAMES.filter((name) => name !== 'name' && name !== 'email');

export function ApplicationScreen({ tablet, ...props }: KioskFormProps & { tablet: KioskTablet }) {
  const { correcting, onAccepted } = props;
  const [toFollow, setToFollow] = useState(correcting?.entry.fields[CV_TO_FOLLOW_FIELD] === true);
  const [photographed, setPhotographed] = useState<PhotographedCv>();
  /** The CV that was there when "CV to follow" was ticked. Unticking brings it back. */
  const [setAside, setSetAside] = useState<FileBytes>();
  const [atCamera, setAtCamera] = useState(false);
  const state = useApplicationForm({
    source: 'kiosk',
    correcting,
    cvToFollow: toFollow,
    onAccepted,
  });
  const { form, cv, consentText } = state;
  const { email, role } = form.getValues();
  const roles = [...new Set(tablet.settings.pairing?.event.roles)];
  const held = cv.file ?? (toFollow ? setAside : undefined);
  const pages = photographed && photographed.pdf.buffer === held?.bytes ? photographed.pages : [];

  if (atCamera) {
    const attach = (made: PhotographedCv) => {
      setPhotographed(made);
      setToFollow(false);
      cv.set({ name: 'Photographed CV.pdf', bytes: made.pdf.buffer });
      setAtCamera(false);
    };
    const leave = (isOutdated: boolean) => {
      if (isOutdated) {
        cv.set(undefined);
        setSetAside(undefined);
      }
      setAtCamera(false);
    };
    return <CameraScreen initialPages={pages} onDone={attach} onBack={leave} />;
  }

  const input = (name: FieldName) => (
    <ApplicationInput key={name} name={name} {...KIOSK_FIELD} {...form.getInputProps(name)} />
  );

  return (
    <FormScreen
      {...props}
      title="Your application"
      submitLabel="Submit application"
      pendingLabel="Submitting..."
      state={state}
      person={
        <>
          {input('name')}
          {input('email')}
          <EmailPreview typed={email} onCorrect={(meant) => form.setFieldValue('email', meant)} />
          <div className={layout.pair}>{OTHER_TEXT_FIELDS.map(input)}</div>
        </>
      }
    >
      {roles.length > MAX_ROLE_CHIPS && (
        <RoleField {...KIOSK_FIELD} roles={roles} {...form.getInputProps('role')} />
      )}
      {roles.length > 0 && roles.length <= MAX_ROLE_CHIPS && (
        <RadioChips
          legend="Role (optional)"
          choices={roles.map((name) => ({ value: name, label: name }))}
          value={role}
          onChange={(chosen) => form.setFieldValue('role', chosen ?? '')}
        />
      )}
      <CvChoices
        options={cvOptionsOf(tablet, { forStaff: correcting !== undefined })}
        cv={cv}
        error={form.errors.cv}
        pageCount={pages.length}
        toFollow={toFollow && !cv.file}
        hasSetAside={setAside !== undefined}
        onCamera={() => setAtCamera(true)}
        onToFollow={(chosen) => {
          setToFollow(chosen);
          setSetAside(chosen ? cv.file : undefined);
          cv.set(chosen ? undefined : setAside);
        }}
      />
      {consentText && (
        <ConsentField
          size="lg"
          className={layout.consent}
          label={consentText}
          {...form.getInputProps('consent', { type: 'checkbox' })}
        />
      )}
    </FormScreen>
  );
}
