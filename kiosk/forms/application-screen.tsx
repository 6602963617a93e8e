import { Stack } from '@mantine/core';
import { useState } from 'react';
import { ApplicationInput, ConsentField, TEXT_FIELD_NAMES } from '../../app/forms/fields.tsx';
import { PhoneCountry } from '../../app/forms/phone/phone-country.tsx';
import { useMessages } from '../../app/language/messages.ts';
import type { FieldName } from '../../server/contract/application-fields.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import type { FileBytes } from '../../sw/outbox/entry.ts';
import { CameraScreen, type PhotographedCv } from '../camera/camera-screen.tsx';
import { RadioChips } from '../layout/chips.tsx';
import { KIOSK_FIELD } from '../layout/kiosk-field.ts';
import layout from '../layout/layout.module.css';
import { Doubt } from '../scan/doubt.tsx';
import { ScanNotice } from '../scan/scan-notice.tsx';
import { useScannedForm } from '../scan/use-scanned-form.ts';
import type { KioskTablet } from '../settings/settings.ts';
import { CvChoices } from './cv-choices.tsx';
import { cvOptionsOf } from './cv-options.ts';
import { EmailPreview } from './email-preview.tsx';
import { FormScreen, type KioskFormProps } from './form-screen.tsx';
import { PositionChoice } from './position-choice.tsx';
import { AppliesFor, QuestionsStep } from './questions-step.tsx';
import { useKioskApplication } from './use-kiosk-application.ts';

const OTHER_TEXT_FIELDS = TEXT_FIELD_NAMES.filter((name) => name !== 'name' && name !== 'email');

interface ApplicationScreenProps extends KioskFormProps {
  tablet: KioskTablet;
  /** Begins at the camera, and fills the form in from the photograph. */
  scans?: boolean;
}

export function ApplicationScreen({ tablet, scans = false, ...props }: ApplicationScreenProps) {
  const { application: words, cv: cvWords } = useMessages().kiosk;
  const { correcting, onAccepted } = props;
  const [toFollow, setToFollow] = useState(correcting?.entry.fields[CV_TO_FOLLOW_FIELD] === true);
  const [photographed, setPhotographed] = useState<PhotographedCv>();
  /** The CV that was there when "CV to follow" was ticked. Unticking brings it back. */
  const [setAside, setSetAside] = useState<FileBytes>();
  const [atCamera, setAtCamera] = useState(scans);
  const state = useKioskApplication({
    tablet,
    correcting,
    cvToFollow: toFollow,
    onAccepted,
  });
  const { form, cv, consentText } = state;
  const { email, role } = form.getValues();
  const { roles, openings, steps } = state;
  const held = cv.file ?? (toFollow ? setAside : undefined);
  const pages = photographed && photographed.pdf.buffer === held?.bytes ? photographed.pages : [];

  const attach = (made: PhotographedCv) => {
    setPhotographed(made);
    setToFollow(false);
    cv.set({ name: cvWords.photographedFile, bytes: made.pdf.buffer });
    setAtCamera(false);
  };
  const attached = !atCamera && cv.file && pages.length > 0 ? photographed : undefined;
  const scan = useScannedForm({ state, attached, onScanned: attach });

  if (atCamera) {
    const leave = (isOutdated: boolean) => {
      if (isOutdated) {
        cv.set(undefined);
        setSetAside(undefined);
      }
      setAtCamera(false);
    };
    return (
      <CameraScreen
        initialPages={pages}
        scan={scans ? scan : undefined}
        onDone={attach}
        onBack={leave}
      />
    );
  }

  if (steps.index > 0) return <QuestionsStep {...props} state={state} />;

  const input = (name: FieldName) => (
    <Stack key={name}>
      <ApplicationInput name={name} {...KIOSK_FIELD} {...form.getInputProps(name)} />
      {name === 'phone' && <PhoneCountry {...state} />}
    </Stack>
  );

  return (
    <FormScreen
      {...props}
      title={words.heading}
      lead={correcting && state.opening && <AppliesFor state={state} />}
      steps={steps}
      above={openings.length > 0 && <PositionChoice state={state} />}
      submitLabel={words.submit}
      pendingLabel={words.submitting}
      state={scan.state}
      person={
        <>
          <ScanNotice progress={scan.progress} />
          {input('name')}
          {input('email')}
          <Doubt name="email" scan={scan}>
            <EmailPreview typed={email} onCorrect={(meant) => form.setFieldValue('email', meant)} />
          </Doubt>
          <div className={layout.pair}>{OTHER_TEXT_FIELDS.map(input)}</div>
          <Doubt name="phone" scan={scan} />
        </>
      }
    >
      {roles.length > 0 && (
        <RadioChips
          legend={words.role}
          choices={roles.map((name) => ({ value: name, label: name }))}
          value={role}
          onChange={(chosen) => form.setFieldValue('role', chosen ?? '')}
        />
      )}
      <CvChoices
        options={cvOptionsOf(tablet, { forStaff: correcting !== undefined })}
        cv={cv}
        optional={!state.cvRequired}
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
