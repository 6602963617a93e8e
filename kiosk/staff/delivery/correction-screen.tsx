import type { Correction } from '../../../app/forms/correction.ts';
import type { Accepted } from '../../../app/forms/use-submission.ts';
import { APPLICATIONS_PATH } from '../../../server/contract/paths.ts';
import { ApplicationScreen } from '../../forms/application-screen.tsx';
import { MessageScreen } from '../../forms/message-screen.tsx';
import type { KioskTablet } from '../../settings/settings.ts';
import { rememberApplicant } from '../applicants/applicant-cache.ts';

interface CorrectionScreenProps {
  tablet: KioskTablet;
  correction: Correction;
  onDone: () => void;
}

export function CorrectionScreen({ tablet, correction, onDone }: CorrectionScreenProps) {
  if (correction.entry.path !== APPLICATIONS_PATH) {
    return <MessageScreen correcting={correction} onAccepted={onDone} onCancel={onDone} />;
  }
  const finish = ({ key, fields }: Accepted) => {
    rememberApplicant(key, fields);
    onDone();
  };
  return (
    <ApplicationScreen
      tablet={tablet}
      correcting={correction}
      onAccepted={finish}
      onCancel={onDone}
    />
  );
}
