import {
  startTransition,
  useEffect,
  useRef,
  useState,
  type MouseEvent,
  type SyntheticEvent,
} from 'react';
import type { FieldErrors } from '../../server/contract/errors.ts';
import type { Receipt } from '../../server/contract/receipts.ts';
import { newKey } from '../../sw/new-key.ts';
import type { Fields, Refusal, Source } from '../../sw/outbox/entry.ts';
import { holdEntry } from '../../sw/outbox/hold.ts';
import { discardEntry } from '../../sw/outbox/write-outbox.ts';
import { useMessages } from '../language/messages.ts';
import { wordRefusal, wordRefusedFields, wordUnsaved } from '../language/word-errors.ts';
import { pageSender } from '../offline/page-sender.ts';
import { submit, type Submitted } from '../offline/submit.ts';
import { clearToasts, showToast } from '../shell/toasts/show-toast.tsx';
import { replayWouldHide, type Content, type Correction } from './correction.ts';
import { markErrors } from './field-errors.ts';
import type { FormDraft } from './draft-store.ts';
import type { Kind } from './kinds.ts';
import { useSlips } from './use-slips.ts';

/** Saved on the device or, where storage failed, delivered directly. */
export type Accepted = Extract<Submitted, { kind: 'saved' | 'delivered' }> & {
  key: string;
  fields: Fields;
};

export interface SubmissionOptions {
  source: Source;
  correcting?: Correction;
  /** The site's: what the form held when it was last left. */
  restored?: Pick<FormDraft, 'values' | 'file' | 'wording'>;
  /** The key to save under, if it is already known. */
  firstKey?: string;
  /** Asked once about `firstKey`. If another form has used it, this one takes a new key. */
  isTaken?: (key: string) => Promise<boolean>;
  /** Told the key before anything is saved under it. */
  onSaving?: (key: string) => void;
  /** The form stays pending until this settles. Returning a refusal reopens the form with it. */
  onAccepted: (accepted: Accepted) => void | Promise<Refusal | undefined>;
}

/** A step of a form that is not its last. */
export interface Step {
  /** The names of the values that later steps ask for. */
  later: string[];
  onPassed: () => void;
}

/** The kiosk delays its pending state, because redrawing the form would slow the write. */
const KIOSK_PENDING_AFTER_MS = 150;

/** The second half of a double tap on Submit would pass over a slip before it could be read. */
function ignoreSecondTap(event: MouseEvent) {
  const isOnSubmit = event.target instanceof Element && event.target.closest('[type=submit]');
  if (event.detail > 1 && isOnSubmit) event.preventDefault();
}

/** Saves a form to the outbox. Resubmissions keep the same key, and never overlap. */
export function useSubmission(
  kind: Kind,
  { source, correcting, firstKey, isTaken, onSaving, onAccepted }: SubmissionOptions,
  form: Parameters<typeof markErrors>[0] & { getValues: () => Record<string, unknown> },
  /** Validates, and gives nothing when the person has more to do. */
  prepare: (
    showErrors: (errors: FieldErrors) => void,
    step?: Step,
  ) => Promise<Content | undefined> | Content | undefined,
) {
  const messages = useMessages();
  const element = useRef<HTMLFormElement>(null);
  const showErrors = (errors: FieldErrors) => markErrors(form, element.current, errors);
  const [pending, setPending] = useState(false);
  const [arrivedEarlier, setArrivedEarlier] = useState<Receipt>();
  const busy = useRef(false);
  const key = useRef(correcting?.entry.key ?? firstKey);
  const isOwnKey = useRef(correcting !== undefined);
  const currentKey = () => (key.current ??= newKey());
  const findSlips = useSlips();
  /** What the server may already hold under this key. */
  const mayHaveArrived = useRef(
    correcting?.entry.refusal && !correcting.entry.earlierReceipt
      ? undefined
      : correcting?.entry.fields,
  );

  const held = correcting?.entry;
  useEffect(() => {
    if (!held) return undefined;
    const closed = new AbortController();
    void holdEntry(held, closed.signal).then(() =>
      pageSender.sendNow({ only: (entry) => entry.key === held.key }),
    );
    return () => closed.abort();
  }, [held]);

  const fail = (message: string) =>
    showToast({
      kind: 'error',
      title: messages.forms[kind.noun].failedTitle,
      message: message || messages.errors.tryLater,
    });

  function refuse(refusal: Refusal) {
    mayHaveArrived.current = undefined;
    if (refusal.code === 'key-reused') key.current = undefined;
    if (refusal.receipt) return setArrivedEarlier(refusal.receipt);
    const isAboutCv = refusal.code === 'unsupported-cv' || refusal.code === 'too-large';
    showErrors(
      wordRefusedFields(refusal, messages) ?? (isAboutCv ? { cv: messages.cv.pleaseReplace } : {}),
    );
    fail(wordRefusal(refusal, messages));
  }

  async function save(content: Content) {
    const { fields } = content;
    if (!isOwnKey.current && (await isTaken?.(currentKey()))) key.current = undefined;
    isOwnKey.current = true;
    const draftKey = currentKey();
    const before = mayHaveArrived.current;
    mayHaveArrived.current = fields;
    clearToasts();
    onSaving?.(draftKey);
    const result = await submit({
      ...content,
      key: draftKey,
      source,
      path: kind.path,
      mustArriveFirst: before && replayWouldHide(before, fields),
    });
    if (result.kind === 'not-saved') return fail(wordUnsaved(result, messages));
    if (result.kind === 'refused') return refuse(result.refusal);

    // The late correction stayed parked until its content was safe under the new key.
    if (arrivedEarlier) await discardEntry(arrivedEarlier.key).catch(() => {});
    setArrivedEarlier(undefined);
    const refusal = await onAccepted({ ...result, key: draftKey, fields });
    if (refusal) refuse(refusal);
  }

  async function run(step?: Step) {
    if (busy.current) return;
    busy.current = true;
    // As a transition, so that the write goes ahead of drawing the form again.
    const showPending = () => startTransition(() => setPending(true));
    let showingPending: ReturnType<typeof setTimeout> | undefined;
    if (source === 'kiosk') showingPending = setTimeout(showPending, KIOSK_PENDING_AFTER_MS);
    else showPending();
    try {
      const content = await prepare(showErrors, step);
      const slips = content && findSlips(form.getValues());
      if (slips) {
        showErrors(slips);
        showToast({ kind: 'error', ...messages.toasts.slip });
      } else if (content && step) {
        clearToasts();
        step.onPassed();
      } else if (content) await save(content);
    } finally {
      clearTimeout(showingPending);
      busy.current = false;
      setPending(false);
    }
  }

  function onSubmit(event: SyntheticEvent) {
    event.preventDefault();
    void run();
  }

  return {
    pending,
    /** The receipt of an earlier version that got there first. Submitting again starts a new key. */
    arrivedEarlier,
    currentKey,
    /** Checks the form as far as this step, and saves nothing. */
    checkStep: (step: Step) => void run(step),
    isBusy: () => busy.current,
    formProps: { ref: element, noValidate: true, onSubmit, onClickCapture: ignoreSecondTap },
  };
}

export type Submission = ReturnType<typeof useSubmission>;
