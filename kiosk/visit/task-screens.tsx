import { Activity, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Accepted } from '../../app/forms/use-submission.ts';
import { messages } from '../../app/language/messages.ts';
import { CV_TO_FOLLOW_FIELD } from '../../server/contract/submissions.ts';
import { ApplicationScreen } from '../forms/application-screen.tsx';
import { MessageScreen } from '../forms/message-screen.tsx';
import { IdleReset } from '../idle/idle-reset.tsx';
import { cvLinkFor } from '../pairing/cv-link.ts';
import { useReader } from '../scan/use-reader.ts';
import type { KioskTablet } from '../settings/settings.ts';
import { rememberApplicant } from '../staff/applicants/applicant-cache.ts';
import { StaffArea } from '../staff/staff-area.tsx';
import type { Task } from './task.ts';
import { ThankYouScreen, type Confirmation } from './thank-you-screen.tsx';

interface TaskScreensProps {
  tablet: KioskTablet;
  /** Undefined while the start screen shows. */
  task: Task | undefined;
  onEnd: () => void;
}

/** All that follows a choice on the start screen. */
export function TaskScreens({ tablet, task, onEnd }: TaskScreensProps) {
  const [confirmation, setConfirmation] = useState<Confirmation>();
  useReader({ isWanted: tablet.settings.allowScan, isIdle: !task || task === 'staff' });
  // A check-in may change the event. A form that nobody has opened yet is then drawn afresh.
  const event = JSON.stringify(tablet.settings.pairing?.event);
  const [drawnFor, setDrawnFor] = useState(event);
  if (!task && drawnFor !== event) setDrawnFor(event);

  const written = task === 'message' ? task : 'application';
  const scans = task === 'scan';
  // The blank form is drawn while the tablet waits, so that a tap only has to show it.
  const form = useMemo(() => {
    const thank = ({ key, kind, fields }: Accepted) => {
      if (written === 'application') rememberApplicant(key, fields);
      const cvLink = fields[CV_TO_FOLLOW_FIELD]
        ? cvLinkFor(tablet.settings, key, messages().locale)
        : undefined;
      const sentDirectly = kind === 'delivered';
      // At once: left to React, the thanks would queue behind the sender's first attempt.
      flushSync(() => setConfirmation({ kind: written, key, sentDirectly, cvLink }));
    };
    const Form = written === 'application' ? ApplicationScreen : MessageScreen;
    return <Form tablet={tablet} scans={scans} onAccepted={thank} onCancel={onEnd} />;
  }, [tablet, written, scans, onEnd]);

  if (task === 'staff') return <StaffArea tablet={tablet} onClose={onEnd} />;
  return (
    <>
      {confirmation ? (
        <ThankYouScreen confirmation={confirmation} onNext={onEnd} />
      ) : (
        <Activity key={`${scans} ${drawnFor}`} mode={task ? 'visible' : 'hidden'}>
          {form}
        </Activity>
      )}
      {task && <IdleReset asBanner={confirmation !== undefined} onReset={onEnd} />}
    </>
  );
}
