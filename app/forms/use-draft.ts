import { useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import type { FileBytes } from '../../sw/outbox/entry.ts';
import { deleteDraft, writeDraft, type FormDraft } from './draft-store.ts';
import { recallInTab, rememberInTab } from './tab-memory.ts';
import type { Cv } from './use-cv.ts';
import { draftPointerFor } from './use-form-start.ts';
import type { SiteDelivery } from './use-site-delivery.ts';
import type { Submission } from './use-submission.ts';

export interface DraftedForm extends Submission {
  form: { values: FormDraft['values'] };
  /** The values before anything was entered or restored. */
  blank: FormDraft['values'];
  cv?: Cv;
  eventId?: number;
  wording?: FormDraft['wording'];
}

/** Keeps this tab's draft in step with a site form, and tells whether the form is in use. */
export function useDraft({ kind, view, start, hasDraft }: SiteDelivery, drafted: DraftedForm) {
  const { form, blank, cv, eventId, wording, pending, arrivedEarlier } = drafted;
  const { id, correcting, hasLookedForDraft } = start;
  const { values } = form;
  const file = cv?.file;
  const changed = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(blank[name]),
  );
  const hasChanges = changed.length > 0 || file !== correcting?.file;
  const isOpen = view.name === 'form';

  useImperativeHandle(start.entered, () => async () => {
    const picked = (await cv?.settled())?.file;
    return {
      values: Object.fromEntries(changed),
      file: picked,
      isInUse: isOpen && (hasChanges || picked !== file),
      isSent: !isOpen || drafted.isBusy(),
    };
  });

  const storedFile = useRef<FileBytes>(undefined);
  const store = useEffectEvent(() => {
    if (!hasChanges) return void (recallInTab(draftPointerFor(kind)) === id && deleteDraft(id));
    const key = drafted.currentKey();
    const corrects = correcting?.entry.key === key ? correcting.entry : undefined;
    const isNewFile = storedFile.current !== file;
    storedFile.current = file;
    rememberInTab(draftPointerFor(kind), id);
    writeDraft(id, { key, values, file, eventId, wording, corrects }, isNewFile).then(
      () => (hasDraft.current = true),
      () => {
        // A draft is never promised, and the next change tries again.
        storedFile.current = undefined;
      },
    );
  });

  // While it is being saved, or parked as too late, the outbox has what the form holds.
  const isDraft = hasLookedForDraft && isOpen && !pending && !arrivedEarlier;
  const content = JSON.stringify([values, eventId, wording]);
  useEffect(() => {
    if (isDraft) store();
  }, [isDraft, content, file]);

  return { isInUse: isOpen && (hasChanges || correcting !== undefined) };
}
