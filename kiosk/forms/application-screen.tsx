import { useState } from 'react';
import {
  ConsentField,
  EmailField,
  LinkedInField,
  NameField,
  PhoneField,
  RoleField,
} from '../../app/forms/fields.tsx';
import { useApplicationForm } from '../../app/forms/use-application-form.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import { CameraScreen, type PhotographedCv } from '../camera/camera-screen.tsx';
import layout from '../layout/layout.module.css';
import { ChoiceGroup } from '../layout/pills.tsx';
import { KIOSK_FIELD } from '../layout/text-field.tsx';
import type { KioskTablet } from '../settings/settings.ts';
import { CvChoices } from './cv-choices.tsx';
import { cvWaysOf } from './cv-ways.ts';
import { EmailReadBack } from './email-read-back.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';

/** More than this would push the button off the screen, and go in a list instead. */
const MOST_ROLES_AS_PILLS = 6;

export function ApplicationScreen({ tablet, ...props }: KioskFormProps & { tablet: KioskTablet }) {
  const { correcting, onAccepted } = props;
  const [toFollow, setToFollow] = useState(correcting?.entry.fields[CV_TO_FOLLOW_FIELD] === true);
  const [photographed, setPhotographed] = useState<PhotographedCv>();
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
  const pages =
    photographed && photographed.pdf.buffer === cv.file?.bytes ? photographed.pages : [];

  if (atCamera) {
    const attach = (made: PhotographedCv) => {
      setPhotographed(made);
      cv.set({ name: 'Photographed CV.pdf', bytes: made.pdf.buffer });
      setAtCamera(false);
    };
    return <CameraScreen initialPages={pages} onDone={attach} onBack={() => setAtCamera(false)} />;
  }

  return (
    <FormScreen
      {...props}
      title="Your application"
      submitLabel="Submit application"
      pendingLabel="Submitting..."
      state={state}
      person={
        <>
          <NameField {...KIOSK_FIELD} {...form.getInputProps('name')} />
          <EmailField {...KIOSK_FIELD} {...form.getInputProps('email')} />
          <EmailReadBack typed={email} onCorrect={(meant) => form.setFieldValue('email', meant)} />
          <div className={layout.pair}>
            <PhoneField {...KIOSK_FIELD} {...form.getInputProps('phone')} />
            <LinkedInField {...KIOSK_FIELD} {...form.getInputProps('linkedin')} />
          </div>
        </>
      }
    >
      {roles.length > MOST_ROLES_AS_PILLS && (
        <RoleField {...KIOSK_FIELD} roles={roles} {...form.getInputProps('role')} />
      )}
      {roles.length > 0 && roles.length <= MOST_ROLES_AS_PILLS && (
        <ChoiceGroup
          legend="Role (optional)"
          choices={roles.map((name) => ({ value: name, label: name }))}
          value={role}
          onChange={(chosen) => form.setFieldValue('role', chosen)}
        />
      )}
      <CvChoices
        ways={cvWaysOf(tablet, { forStaff: correcting !== undefined })}
        cv={cv}
        error={form.errors.cv}
        pageCount={pages.length}
        toFollow={toFollow && !cv.file}
        onCamera={() => setAtCamera(true)}
        onToFollow={(chosen) => {
          setToFollow(chosen);
          cv.set(undefined);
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
