import { Activity, use, useState } from 'react';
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
  // A check-in may change the event. A form that nobody has opened yet is then drawn afresh.
  const event = JSON.stringify(tablet.settings.pairing?.event);
  const [drawnFor, setDrawnFor] = useState(event);
  if (!task && drawnFor !== event) setDrawnFor(event);

  const begin = (chosen: typeof task) => {
    // Choosing it keeps the language, should a check-in bring the event another default.
    languages?.choose(chosen === 'staff' ? 'en' : locale);
    setTask(chosen);
  };

  if (task === 'staff') return <StaffArea tablet={tablet} onClose={onEnd} />;

  const written = task === 'message' ? task : 'application';
  const scans = task === 'scan';
  const thank = ({ key, kind, fields }: Accepted) => {
    if (written === 'application') rememberApplicant(key, fields);
    const cvLink = fields[CV_TO_FOLLOW_FIELD] ? cvLinkFor(tablet.settings, key, locale) : undefined;
    setConfirmation({ kind: written, key, sentDirectly: kind === 'delivered', cvLink });
  };
  const Form = written === 'application' ? ApplicationScreen : MessageScreen;

  return (
    <>
      {!task && <AttractScreen settings={tablet.settings} onChoose={begin} onReset={onEnd} />}
      {confirmation ? (
        <ThankYouScreen confirmation={confirmation} onNext={onEnd} />
      ) : (
        // The blank form is drawn while the tablet waits, so that a tap only has to show it.
        <Activity key={`${scans} ${drawnFor}`} mode={task ? 'visible' : 'hidden'}>
          <Form tablet={tablet} scans={scans} onAccepted={thank} onCancel={onEnd} />
        </Activity>
      )}
      {task && <IdleReset asBanner={confirmation !== undefined} onReset={onEnd} />}
    </>
  );
}
