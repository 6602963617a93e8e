import { useMessages } from '../language/messages.ts';
import { wordRefusal } from '../language/word-errors.ts';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import classes from './site-form.module.css';
import type { SiteDelivery } from './use-site-delivery.ts';

function NoteButton(props: { onClick: () => void; children: string; ref?: typeof takeFocus }) {
  return <button type="button" className={buttonClass('secondary', 'small')} {...props} />;
}

/** Says where the form's content came from, and offers the way out of it. */
export function FormNotes({ delivery: { kind, start } }: { delivery: SiteDelivery }) {
  const messages = useMessages();
  const { forms } = messages;
  const { correcting, restored, startAgain, answerCorrect } = start;
  if (answerCorrect) {
    return (
      <div className={classes.note} role="alert">
        <p>{forms[kind.noun].wouldReplace}</p>
        <NoteButton onClick={() => answerCorrect(false)} ref={takeFocus}>
          {forms.keepForm}
        </NoteButton>
        <NoteButton onClick={() => answerCorrect(true)}>{forms.replaceForm}</NoteButton>
      </div>
    );
  }
  if (correcting) {
    return (
      <div className={classes.note}>
        <p>
          {forms[kind.noun].correcting}{' '}
          {correcting.entry.refusal
            ? wordRefusal(correcting.entry.refusal, messages)
            : forms.waitsMeanwhile}
        </p>
        {restored && <p>{forms.restoredChanges}</p>}
        <NoteButton onClick={startAgain}>{forms.leaveAsItWas}</NoteButton>
      </div>
    );
  }
  return (
    restored && (
      <output className={classes.note}>
        <p>{forms.restored}</p>
        <NoteButton onClick={startAgain}>{forms.startAgain}</NoteButton>
      </output>
    )
  );
}
