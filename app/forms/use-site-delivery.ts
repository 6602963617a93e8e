import { useEffect, useRef, useState } from 'react';
import type { Receipt } from '../../server/contract/receipts.ts';
import { SECOND } from '../../server/contract/time.ts';
import type { Refusal } from '../../sw/outbox/entry.ts';
import { discardEntry, markSeen } from '../../sw/outbox/write-outbox.ts';
import { followEntry } from '../offline/follow-entry.ts';
import { claimKey } from '../offline/keys-on-screen.ts';
import { showToast } from '../shell/toasts/show-toast.tsx';
import type { Kind } from './kinds.ts';
import type { FormStart } from './use-form-start.ts';
import type { Accepted, SubmissionOptions } from './use-submission.ts';

/** How long a visitor watches "Submitting..." before being told that it is saved. */
const PATIENCE_MS = 3 * SECOND;

export type View =
  | { name: 'form'; takesFocus: boolean }
  | { name: 'saved'; key: string }
  | { name: 'delivered'; receipt: Receipt };

/** Tracks what a site form shows between Submit and the receipt. */
export function useSiteDelivery(kind: Kind, { correcting, wasAskedFor, startAgain }: FormStart) {
  const [view, setView] = useState<View>({ name: 'form', takesFocus: wasAskedFor });
  const lifetime = useRef(new AbortController());
  const wasPromised = useRef(correcting !== undefined);

  useEffect(() => {
    const mounted = new AbortController();
    lifetime.current = mounted;
    if (correcting) claimKey(correcting.entry.key, mounted.signal);
    return () => mounted.abort();
  }, [correcting]);

  function succeed(receipt: Receipt): undefined {
    setView({ name: 'delivered', receipt });
    showToast({ kind: 'success', ...kind.successToast(receipt) });
    markSeen(receipt.key).catch(() => {});
  }

  async function onAccepted(accepted: Accepted): Promise<Refusal | undefined> {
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
    succeed(receipt);
  }

  const options: SubmissionOptions = {
    source: 'site',
    correcting,
    onSaving: (key) => claimKey(key, lifetime.current.signal),
    onAccepted,
  };
  return { kind, view, options, keepFirstVersion, startAgain };
}

export type SiteDelivery = ReturnType<typeof useSiteDelivery>;
