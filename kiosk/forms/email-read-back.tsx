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
  const address = typed.trim();
  return (
    <div className={classes.readBack} data-doubtful={suggestion !== null}>
      <p>
        We will write to
        <strong data-empty={address === ''}>{address || 'the address you type'}</strong>
      </p>
      <div aria-live="polite">
        {suggestion && (
          <Button onClick={() => onCorrect(suggestion)}>Did you mean {suggestion}?</Button>
        )}
      </div>
    </div>
  );
}
