import { Button } from '../layout/button.tsx';
import classes from './email-read-back.module.css';
import { suggestEmail } from './suggest-email.ts';

interface EmailReadBackProps {
  typed: string;
  onCorrect: (email: string) => void;
}

/** A mistyped address is the one slip that nobody can mend after the visitor has gone. */
export function EmailReadBack({ typed, onCorrect }: EmailReadBackProps) {
  const suggestion = suggestEmail(typed);
  const [mailbox, ...rest] = typed.trim().split(/(?=@)/);
  return (
    <div className={classes.readBack} data-doubtful={suggestion !== null}>
      <p>
        We will write to
        <strong data-empty={!mailbox}>
          {mailbox || 'the address you type'}
          <wbr />
          {rest.join('')}
        </strong>
      </p>
      <div aria-live="polite">
        {suggestion && (
          <Button onClick={() => onCorrect(suggestion)}>Did you mean {suggestion}?</Button>
        )}
      </div>
    </div>
  );
}
