import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import classes from './site-form.module.css';
import type { SiteDelivery } from './use-site-delivery.ts';

function NoteButton(props: { onClick: () => void; children: string; ref?: typeof takeFocus }) {
  return <button type="button" className={buttonClass('secondary', 'small')} {...props} />;
}

/** Says where the form's content came from, and offers the way out of it. */
export function FormNotes({ delivery: { kind, start } }: { delivery: SiteDelivery }) {
  const { correcting, restored, startAgain, answerCorrect } = start;
  if (answerCorrect) {
    return (
      <div className={classes.note} role="alert">
        <p>Correcting the saved {kind.noun} replaces what you have entered in this form.</p>
        <NoteButton onClick={() => answerCorrect(false)} ref={takeFocus}>
          Keep this form
        </NoteButton>
        <NoteButton onClick={() => answerCorrect(true)}>Replace it</NoteButton>
      </div>
    );
  }
  if (correcting) {
    return (
      <div className={classes.note}>
        <p>
          You are correcting a saved {kind.noun}.{' '}
          {correcting.entry.refusal?.message ??
            'If it has not gone yet, it waits while this form is open.'}
        </p>
        {restored && <p>We restored your changes.</p>}
        <NoteButton onClick={startAgain}>Leave it as it was</NoteButton>
      </div>
    );
  }
  return (
    restored && (
      <output className={classes.note}>
        <p>We restored what you entered in this tab. It has not been sent.</p>
        <NoteButton onClick={startAgain}>Start again</NoteButton>
      </output>
    )
  );
}
