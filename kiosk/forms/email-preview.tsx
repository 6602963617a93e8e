import { Button } from '@mantine/core';
import classes from './email-preview.module.css';
import { suggestEmail } from './suggest-email.ts';

interface EmailPreviewProps {
  typed: string;
  onCorrect: (email: string) => void;
}

/** Shows the address in large type, because nobody can correct it once the visitor has gone. */
export function EmailPreview({ typed, onCorrect }: EmailPreviewProps) {
  const suggestion = suggestEmail(typed);
  const [mailbox, ...rest] = typed.trim().split(/(?=@)/);
  return (
    <div className={classes.preview} data-doubtful={suggestion !== null}>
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
