import { use, useState } from 'react';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { useMessages } from '../../app/language/messages.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import { ApplicationScreen } from '../forms/application-screen.tsx';
import { MessageScreen } from '../forms/message-screen.tsx';
import { IdleReset } from '../idle/idle-reset.tsx';
import { LanguagesContext } from '../language/visit-language.tsx';
import { cvLinkFor } from '../pairing/cv-link.ts';
import { useReader } from '../scan/use-reader.ts';
import type { KioskTablet } from '../settings/settings.ts';
import { rememberApplicant } from '../staff/applicants/applicant-cache.ts';
import { StaffArea } from '../staff/staff-area.tsx';
import { AttractScreen } from './attract-screen.tsx';
import { ThankYouScreen, type Confirmation } from './thank-you-screen.tsx';

/** One person's time at the tablet. Returning to the start screen begins a new visit. */
export function Visit({ tablet, onEnd }: { tablet: KioskTablet; onEnd: () => void }) {
  const { locale } = useMessages();
  const languages = use(LanguagesContext);
  const [task, setTask] = useState<Confirmation['kind'] | 'scan' | 'staff'>();
  const [confirmation, setConfirmation] = useState<Confirmation>();
  useReader({ isWanted: tablet.settings.allowScan, isIdle: !task || task === 'staff' });

  const begin = (chosen: typeof task) => {
    // Choosing it keeps the language, should a check-in bring the event another default.
    languages?.choose(chosen === 'staff' ? 'en' : locale);
    setTask(chosen);
  };

  if (!task) return <AttractScreen settings={tablet.settings} onChoose={begin} onReset={onEnd} />;
  if (task === 'staff') return <StaffArea tablet={tablet} onClose={onEnd} />;

  const written = task === 'scan' ? 'application' : task;
  const thank = ({ key, kind, fields }: Accepted) => {
    if (written === 'application') rememberApplicant(key, fields);
    const cvLink = fields[CV_TO_FOLLOW_FIELD] ? cvLinkFor(tablet.settings, key, locale) : undefined;
    setConfirmation({ kind: written, key, sentDirectly: kind === 'delivered', cvLink });
  };
  const Form = written === 'application' ? ApplicationScreen : MessageScreen;

  return (
    <>
      {confirmation ? (
        <ThankYouScreen confirmation={confirmation} onNext={onEnd} />
      ) : (
        <Form tablet={tablet} scans={task === 'scan'} onAccepted={thank} onCancel={onEnd} />
      )}
      <IdleReset asBanner={confirmation !== undefined} onReset={onEnd} />
    </>
  );
}
