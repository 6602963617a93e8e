import { useEffect, useRef, useState } from 'react';
import type { Receipt } from '../../server/contract/receipts.ts';
import { SECOND } from '../../server/contract/time.ts';
import type { Fields, Refusal } from '../../sw/outbox/entry.ts';
import { wasSavedUnder } from '../../sw/outbox/read-outbox.ts';
import { discardEntry, markSeen } from '../../sw/outbox/write-outbox.ts';
import { useMessages } from '../language/messages.ts';
import { followEntry } from '../offline/follow-entry.ts';
import { claimKey } from '../offline/keys-on-screen.ts';
import { getPublicConfig } from '../shell/public-config.ts';
import { showToast } from '../shell/toasts/show-toast.tsx';
import { deleteDraft } from './draft-store.ts';
import { APPLICATION, numberOf, type Kind } from './kinds.ts';
import type { FormStart } from './use-form-start.ts';
import type { Accepted, SubmissionOptions } from './use-submission.ts';

/** How long a visitor watches "Submitting..." before being told that it is saved. */
const PATIENCE_MS = 3 * SECOND;

export type View =
  | { name: 'form'; takesFocus: boolean }
  | { name: 'saved'; key: string }
  | { name: 'delivered'; receipt: Receipt; text: string };

/** Tracks what a site form shows between Submit and the receipt. */
export function useSiteDelivery(kind: Kind, start: FormStart) {
  const { forms } = useMessages();
  const own = forms[kind.noun];
  const { id, correcting, restored, wasAskedFor = false } = start;
  const [view, setView] = useState<View>({ name: 'form', takesFocus: wasAskedFor });
  const lifetime = useRef(new AbortController());
  const wasPromised = useRef(correcting !== undefined);
  const hasDraft = useRef(restored !== undefined);
  const lastSent = useRef<Fields>({});

  useEffect(() => {
    const mounted = new AbortController();
    lifetime.current = mounted;
    if (correcting) claimKey(correcting.entry.key, mounted.signal);
    return () => mounted.abort();
  }, [correcting]);

  /** `first` is the earlier version, where that is the one which arrived. */
  function wordingFor({ screeningUrl, awaitsStaff }: Receipt, sent: Fields, first?: Fields) {
    if (awaitsStaff && !first) return { ...forms.keptFirst, text: forms.awaitsStaff };
    const usual = { text: own.successText, toast: own.successToast };
    const wasOffered = getPublicConfig()?.calling ?? correcting?.entry.fields.callConsentText;
    if (kind !== APPLICATION || !wasOffered) return usual;
    const isSameCall =
      first?.phone === sent.phone && first?.callConsentText && sent.callConsentText;
    if (first && !isSameCall) return forms.keptFirst;
    const { text, withQuestions, toast } = forms.declinedCall;
    return sent.callConsentText ? usual : { text: screeningUrl ? withQuestions : text, toast };
  }

  function succeed(receipt: Receipt, first?: Fields): undefined {
    const { text, toast } = wordingFor(receipt, lastSent.current, first);
    setView({ name: 'delivered', receipt, text });
    showToast({
      kind: 'success',
      title: own.successTitle,
      message: toast({ number: numberOf(receipt) }),
    });
    markSeen(receipt.key).catch(() => {});
  }

  async function onAccepted(accepted: Accepted): Promise<Refusal | undefined> {
    lastSent.current = accepted.fields;
    void deleteDraft(id);
    if (accepted.kind === 'delivered') return succeed(accepted.receipt);
    const { key, firstAttempt } = accepted;
    let isWaiting = true;
    function saySaved() {
      if (!isWaiting) return;
      wasPromised.current = true;
      setView({ name: 'saved', key });
    }
    setTimeout(saySaved, PATIENCE_MS);
    void firstAttempt.then((outcome) => outcome?.kind === 'try-again' && saySaved());

    const verdict = await followEntry(key, firstAttempt, lifetime.current.signal);
    isWaiting = false;
    if (verdict.kind === 'delivered') return succeed(verdict.receipt);
    // An entry that was shown as saved stays parked, because the visitor may have left.
    if (!wasPromised.current) await discardEntry(key).catch(() => {});
    setView({ name: 'form', takesFocus: wasPromised.current });
    return verdict.kind === 'refused' ? verdict.refusal : undefined;
  }

  async function keepFirstVersion(receipt: Receipt) {
    await discardEntry(receipt.key).catch(() => {});
    succeed(receipt, correcting?.entry.fields ?? {});
  }

  const options: SubmissionOptions = {
    source: 'site',
    correcting,
    restored,
    firstKey: restored?.key ?? id,
    // A duplicated tab restores the same draft, and must not overwrite what its twin has saved.
    isTaken: async (key) => hasDraft.current && (await wasSavedUnder(key).catch(() => false)),
    onSaving: (key) => claimKey(key, lifetime.current.signal),
    onAccepted,
  };
  return { kind, view, options, keepFirstVersion, start, hasDraft };
}

export type SiteDelivery = ReturnType<typeof useSiteDelivery>;
