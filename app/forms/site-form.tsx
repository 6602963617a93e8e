import { useEffect, type ReactNode } from 'react';
import { buttonClass } from '../shell/button-class.ts';
import { numberOf } from './kinds.ts';
import { DeliveredView, SavedView } from './result-views.tsx';
import classes from './site-form.module.css';
import { useEarlyInput } from './use-early-input.ts';
import type { SiteDelivery } from './use-site-delivery.ts';
import type { Submission } from './use-submission.ts';

interface Props {
  title: string;
  subtitle?: string;
  submitLabel: string;
  pendingLabel: string;
  delivery: SiteDelivery;
  submission: Submission & { form: { setValues: (values: Record<string, string>) => void } };
  /** A further line for the success view. */
  afterword?: string;
  children: ReactNode;
}

/** What the site's two forms share: the frame, the submit button and the views that follow. */
export function SiteForm({ delivery, submission, children, ...texts }: Props) {
  const { kind, view, options, startAgain } = delivery;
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
      <DeliveredView
        kind={kind}
        receipt={view.receipt}
        afterword={texts.afterword}
        onAnother={startAgain}
      />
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
      data-prerendered={early.isPrerendered ? '' : undefined}
    >
      <h2>{texts.title}</h2>
      {texts.subtitle && <p className={classes.note}>{texts.subtitle}</p>}
      {options.correcting && !arrivedEarlier && (
        <p className={classes.note}>
          You are correcting a saved {kind.noun}. {options.correcting.entry.refusal?.message}
        </p>
      )}
      {children}
      {arrivedEarlier && (
        <p className={classes.note} role="alert">
          Your first version had already arrived, as {kind.noun} {numberOf(arrivedEarlier)}, so
          these changes are not part of it. You can send them as a new {kind.noun}, or keep the
          first version.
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
