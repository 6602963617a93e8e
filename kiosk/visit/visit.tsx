import { useState } from 'react';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import { ApplicationScreen } from '../forms/application-screen.tsx';
import { MessageScreen } from '../forms/message-screen.tsx';
import { IdleReset } from '../idle/idle-reset.tsx';
import { cvLinkFor } from '../pairing/cv-link.ts';
import type { KioskTablet } from '../settings/settings.ts';
import { rememberApplicant } from '../staff/applicants/memory.ts';
import { StaffArea } from '../staff/staff-area.tsx';
import { AttractScreen } from './attract-screen.tsx';
import { ThankYouScreen, type Thanks } from './thank-you-screen.tsx';

/** One person's time at the tablet. It only moves forwards: the way back is a new visit. */
export function Visit({ tablet, onEnd }: { tablet: KioskTablet; onEnd: () => void }) {
  const [task, setTask] = useState<Thanks['kind'] | 'staff'>();
  const [thanks, setThanks] = useState<Thanks>();

  if (!task) return <AttractScreen settings={tablet.settings} onChoose={setTask} onReset={onEnd} />;
  if (task === 'staff') return <StaffArea tablet={tablet} onClose={onEnd} />;

  const thank = ({ key, kind, fields }: Accepted) => {
    if (task === 'application') rememberApplicant(key, fields);
    const cvLink = fields[CV_TO_FOLLOW_FIELD] ? cvLinkFor(tablet.settings, key) : undefined;
    setThanks({ kind: task, key, sentDirectly: kind === 'delivered', cvLink });
  };
  const Form = task === 'application' ? ApplicationScreen : MessageScreen;

  return (
    <>
      {thanks ? (
        <ThankYouScreen thanks={thanks} onNext={onEnd} />
      ) : (
        <Form tablet={tablet} onAccepted={thank} onCancel={onEnd} />
      )}
      <IdleReset discreet={thanks !== undefined} onReset={onEnd} />
    </>
  );
}
