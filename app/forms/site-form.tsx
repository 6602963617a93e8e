import { useEffect, type ReactNode } from 'react';
import { useMessages } from '../language/messages.ts';
import { buttonClass } from '../shell/button-class.ts';
import { FormNotes } from './form-notes.tsx';
import { numberOf } from './kinds.ts';
import { DeliveredView, SavedView } from './result-views.tsx';
import classes from './site-form.module.css';
import { useDraft, type DraftedForm } from './use-draft.ts';
import { useEarlyInput } from './use-early-input.ts';
import type { SiteDelivery } from './use-site-delivery.ts';

interface Props {
  subtitle?: string;
  delivery: SiteDelivery;
  submission: DraftedForm & { form: { setValues: (values: Record<string, string>) => void } };
  children: ReactNode;
}

/** What the site's two forms share: the frame, the submit button and the views that follow. */
export function SiteForm({ delivery, submission, children, subtitle }: Props) {
  const { kind, view, start } = delivery;
  const { forms } = useMessages();
  const texts = forms[kind.noun];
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
  const submitLabel = arrivedEarlier ? texts.sendAsNew : texts.submit;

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
      {subtitle && <p className={classes.note}>{subtitle}</p>}
      {(!arrivedEarlier || start.answerCorrect) && <FormNotes delivery={delivery} />}
      {children}
      {arrivedEarlier && (
        <p className={classes.note} role="alert">
          {texts.arrivedEarlier({ number: numberOf(arrivedEarlier) })}{' '}
          {start.correcting?.entry.fields.callConsentText && forms.firstCall}
        </p>
      )}
      <button type="submit" className={buttonClass('primary')} aria-disabled={pending}>
        {pending ? texts.pending : submitLabel}
      </button>
      {arrivedEarlier && !pending && (
        <button
          type="button"
          className={buttonClass('secondary')}
          onClick={() => void delivery.keepFirstVersion(arrivedEarlier)}
        >
          {forms.keepFirst}
        </button>
      )}
      {early.isPrerendered && (
        <>
          <p className={`${classes.note} ${classes.stillLoading}`}>{forms.stillLoading}</p>
          <noscript>
            <p className={classes.note}>{forms.needsScripts}</p>
          </noscript>
        </>
      )}
    </form>
  );
}
