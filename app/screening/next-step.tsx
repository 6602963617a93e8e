import type { MyApplication } from '../../server/contract/follow-up/applicant-operations.ts';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import classes from './conversation.module.css';

function sentenceFor({ screening: { standing, bookingUrl }, isForAnswersOnly }: MyApplication) {
  if (standing === 'deciding') return 'deciding';
  if (standing === 'interview') return bookingUrl ? 'interview' : 'interviewToArrange';
  if (standing !== 'needs-cv') return 'withTeam';
  return isForAnswersOnly ? 'cvLater' : 'cvBelow';
}

/** Where an applicant stands. With `isNews` it has just replaced the button that had the focus. */
export function NextStep({ application, isNews }: { application: MyApplication; isNews: boolean }) {
  const words = useMessages().screening;
  const { bookingUrl } = application.screening;
  return (
    <div className={classes.next} tabIndex={-1} ref={isNews ? takeFocus : undefined}>
      {isNews && <strong>{words.arrived}</strong>}
      <p aria-live="polite">{words.standing[sentenceFor(application)]}</p>
      {bookingUrl && (
        <a className={buttonClass('primary')} href={bookingUrl} rel="noreferrer">
          {words.chooseTime}
        </a>
      )}
    </div>
  );
}
