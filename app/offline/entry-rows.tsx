import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { KEY_PATTERN, referenceFor } from '../../server/contract/reference.ts';
import type { Delivered, Entry } from '../../sw/outbox/entry.ts';
import { discardEntry, markSeen } from '../../sw/outbox/write-outbox.ts';
import { kindAt, numberOf } from '../forms/kinds.ts';
import { buttonClass } from '../shell/button-class.ts';
import { showToast } from '../shell/toasts/show-toast.tsx';
import classes from './outbox-notice.module.css';
import { SendNowButton } from './send-now-button.tsx';
import { submitAsNew } from './submit.ts';

const SMALL_BUTTON = buttonClass('secondary', 'small');

function Action({ run, children }: { run: () => unknown; children: string }) {
  async function onClick() {
    try {
      await run();
    } catch {
      const message = 'This device’s storage is not working. Please try again.';
      showToast({ kind: 'error', title: 'Nothing Was Changed', message });
    }
  }
  return (
    <button type="button" className={SMALL_BUTTON} onClick={() => void onClick()}>
      {children}
    </button>
  );
}

interface RowProps {
  item: Entry | Delivered;
  name?: unknown;
  status: string;
  children: ReactNode;
}

function Row({ item, name, status, children }: RowProps) {
  return (
    <li className={classes.row}>
      <div className={classes.text}>
        <strong>
          Your {kindAt(item.path)?.noun ?? 'entry'}{' '}
          {KEY_PATTERN.test(item.key) && referenceFor(item.key)}
        </strong>
        {typeof name === 'string' && <bdi> · {name}</bdi>}
        <p aria-live="polite">{status}</p>
      </div>
      <div className={classes.actions}>{children}</div>
    </li>
  );
}

function statusOf({ refusal, stall }: Entry): string {
  if (refusal?.receipt) return `${refusal.message} Its number is ${numberOf(refusal.receipt)}.`;
  if (refusal) return `Not delivered. ${refusal.message}`;
  return `Not sent yet. ${stall?.message ?? 'It is on its way…'}`;
}

function discardWarning({ refusal }: Entry): string {
  const warning = 'Delete it from this device for good?';
  return refusal ? warning : `${warning} If it has already reached us, this does not withdraw it.`;
}

export function EntryRow({ entry }: { entry: Entry }) {
  const [isConfirming, setConfirming] = useState(false);
  const navigate = useNavigate();
  const { key, refusal } = entry;
  const kind = kindAt(entry.path);
  const cameTooLate = refusal?.code === 'key-reused';
  const offersActions = !isConfirming;

  return (
    <Row
      item={entry}
      name={entry.fields.name}
      status={isConfirming ? discardWarning(entry) : statusOf(entry)}
    >
      {offersActions && !refusal && <SendNowButton entryKey={key} />}
      {offersActions && cameTooLate && <Action run={() => submitAsNew(key)}>Send as new</Action>}
      {offersActions && !cameTooLate && kind && (
        <Action run={() => navigate(kind.page, { state: { correct: key } })}>Correct</Action>
      )}
      {isConfirming && <Action run={() => discardEntry(key)}>Yes, discard</Action>}
      <Action run={() => setConfirming(!isConfirming)}>
        {isConfirming ? 'Keep it' : 'Discard'}
      </Action>
    </Row>
  );
}

export function DeliveredRow({ record }: { record: Delivered }) {
  return (
    <Row item={record} status={`It has arrived. Its number is ${numberOf(record.receipt)}.`}>
      <Action run={() => markSeen(record.key)}>Got it</Action>
    </Row>
  );
}
