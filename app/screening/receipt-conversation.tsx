import { useMessages } from '../language/messages.ts';
import { describeFailure } from '../my-application/describe-failure.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './conversation.module.css';
import { Conversation } from './conversation.tsx';
import { useMyApplication } from './use-my-application.ts';

/** The conversation behind a receipt's `screeningUrl`. */
export function ReceiptConversation({ url }: { url: string }) {
  const words = useMessages().screening;
  const token = url.split('/').at(-1) ?? '';
  const { application, setApplication, error, tryAgain } = useMyApplication(token);
  return (
    <section className={classes.frame} aria-label={words.label}>
      {application ? (
        <Conversation token={token} application={application} onChange={setApplication} />
      ) : error ? (
        <div className={classes.next}>
          <p>{describeFailure(error)}</p>
          <button type="button" className={buttonClass('secondary', 'small')} onClick={tryAgain}>
            {words.load}
          </button>
        </div>
      ) : (
        <p className={classes.said}>{words.loading}</p>
      )}
    </section>
  );
}
