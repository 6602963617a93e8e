import { useEffect, type ReactNode } from 'react';
import { buttonClass } from '../shell/button-class.ts';
import { FormNotes } from './form-notes.tsx';
import { numberOf } from './kinds.ts';
import { DeliveredView, SavedView } from './result-views.tsx';
import classes from './site-form.module.css';
import { useDraft, type DraftedForm } from './use-draft.ts';
import { useEarlyInput } from './use-early-input.ts';
import type { SiteDelivery } from './use-site-delivery.ts';

interface Props {
  title: string;
  subtitle?: string;
  submitLabel: string;
  pendingLabel: string;
  delivery: SiteDelivery;
  submission: DraftedForm & { form: { setValues: (values: Record<string, string>) => void } };
  children: ReactNode;
}

/** What the site's two forms share: the frame, the submit button and the views that follow. */
export function SiteForm({ delivery, submission, children, ...texts }: Props) {
  const { kind, view, start } = delivery;
  const { startAgain } = start;
  const { isInUse } = useDraft(delivery, submission);
  const { form, formProps, pending, arrivedEarlier } = submission;
  const element = formProps.ref;
  const early = useEarlyInput(element, form.setValues);

  const takesFocus = view.name === 'form' && view.takesFocus;
  useEffect(() => {
    const target = element.current?.querySelector('[aria-invalid=true]');
    if (takesFocus) (target instanceof HTMLElement ? target : element.current)?.focus();
  }, [element, takesFocus]);

  if (view.name === 'saved')
    return <SavedView kind={kind} entryKey={view.key} onAnother={startAgain} />;
  if (view.name === 'delivered') {
    return (
      <DeliveredView kind={kind} receipt={view.receipt} text={view.text} onAnother={startAgain} />
    );
  }
  const submitLabel = arrivedEarlier ? `Send as a new ${kind.noun}` : texts.submitLabel;

  return (
    // `method="dialog"` submits nowhere, so without a script nothing typed ends up in a URL.
    <form
      {...formProps}
      method="dialog"
      className={classes.form}
      tabIndex={-1}
      data-in-use={isInUse}
      data-prerendered={early.isPrerendered ? '' : undefined}
    >
      <h2>{texts.title}</h2>
      {texts.subtitle && <p className={classes.note}>{texts.subtitle}</p>}
      {(!arrivedEarlier || start.answerCorrect) && <FormNotes delivery={delivery} />}
      {children}
      {arrivedEarlier && (
        <p className={classes.note} role="alert">
          Your first version had already arrived, as {kind.noun} {numberOf(arrivedEarlier)}, so
          these changes are not part of it. You can send them as a new {kind.noun}, or keep the
          first version.{' '}
          {start.correcting?.entry.fields.callConsentText &&
            'If you changed your number or withdrew your consent, a person takes over the first version’s call, unless it has already been made.'}
        </p>
      )}
      <button type="submit" className={buttonClass('primary')} aria-disabled={pending}>
        {pending ? texts.pendingLabel : submitLabel}
      </button>
      {arrivedEarlier && !pending && (
        <button
          type="button"
          className={buttonClass('secondary')}
          onClick={() => void delivery.keepFirstVersion(arrivedEarlier)}
        >
          Keep the first version
        </button>
      )}
      {early.isPrerendered && (
        <>
          <p className={`${classes.note} ${classes.stillLoading}`}>
            The page is still loading. Keep it open, and this goes as soon as it has.
          </p>
          <noscript>
            <p className={classes.note}>This form needs JavaScript. Please turn it on.</p>
          </noscript>
        </>
      )}
    </form>
  );
}
