import type { MyApplication } from '../../server/contract/follow-up/applicant-operations.ts';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import classes from './conversation.module.css';

function sentenceFor({ screening: { standing, bookingUrl }, isForAnswersOnly }: MyApplication) {
  if (standing === 'deciding') return 'We are reading your application. This takes a moment.';
  if (standing === 'interview') {
    return bookingUrl
      ? 'We would like to invite you to an interview.'
      : 'We would like to invite you to an interview. Our team will arrange a time with you.';
  }
  if (standing !== 'needs-cv') return 'Our team has your application, and will be in touch.';
  return isForAnswersOnly
    ? 'We still need your CV. We will be in touch about how to send it.'
    : 'We still need your CV. Please add it below.';
}

/** Where an applicant stands. With `isNews` it has just replaced the button that had the focus. */
export function NextStep({ application, isNews }: { application: MyApplication; isNews: boolean }) {
  const { bookingUrl } = application.screening;
  return (
    <div className={classes.next} tabIndex={-1} ref={isNews ? takeFocus : undefined}>
      {isNews && <strong>Thank you. Your answers have arrived.</strong>}
      <p aria-live="polite">{sentenceFor(application)}</p>
      {bookingUrl && (
        <a className={buttonClass('primary')} href={bookingUrl} rel="noreferrer">
          Choose a time
        </a>
      )}
    </div>
  );
}
