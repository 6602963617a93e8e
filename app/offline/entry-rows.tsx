import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Messages } from '../../server/contract/messages/types.ts';
import { KEY_PATTERN, referenceFor } from '../../server/contract/reference.ts';
import type { Delivered, Entry } from '../../sw/outbox/entry.ts';
import { discardEntry, markSeen } from '../../sw/outbox/write-outbox.ts';
import { kindAt, numberOf } from '../forms/kinds.ts';
import { useMessages } from '../language/messages.ts';
import { wordRefusal, wordStall } from '../language/word-errors.ts';
import { buttonClass } from '../shell/button-class.ts';
import { showToast } from '../shell/toasts/show-toast.tsx';
import classes from './outbox-notice.module.css';
import { SendNowButton } from './send-now-button.tsx';
import { submitAsNew } from './submit.ts';

const SMALL_BUTTON = buttonClass('secondary', 'small');

function Action({ run, children }: { run: () => unknown; children: string }) {
  const { toasts } = useMessages();
  async function onClick() {
    try {
      await run();
    } catch {
      showToast({ kind: 'error', ...toasts.unchanged });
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
  const { forms, offline } = useMessages();
  const kind = kindAt(item.path);
  const reference = KEY_PATTERN.test(item.key) ? referenceFor(item.key) : '';
  return (
    <li className={classes.row}>
      <div className={classes.text}>
        <strong>{(kind ? forms[kind.noun] : offline).entry({ reference })}</strong>
        {typeof name === 'string' && <bdi> · {name}</bdi>}
        <p aria-live="polite">{status}</p>
      </div>
      <div className={classes.actions}>{children}</div>
    </li>
  );
}

function statusOf({ refusal, stall }: Entry, messages: Messages): string {
  const { offline } = messages;
  if (!refusal) return `${offline.notSent} ${wordStall(stall, messages)}`;
  const reason = wordRefusal(refusal, messages);
  if (!refusal.receipt) return `${offline.notDelivered} ${reason}`;
  return `${reason} ${offline.number({ number: numberOf(refusal.receipt) })}`;
}

function discardWarning({ refusal }: Entry, { offline }: Messages): string {
  return refusal ? offline.discardQuestion : `${offline.discardQuestion} ${offline.notWithdrawn}`;
}

export function EntryRow({ entry }: { entry: Entry }) {
  const messages = useMessages();
  const { offline } = messages;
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
      status={isConfirming ? discardWarning(entry, messages) : statusOf(entry, messages)}
    >
      {offersActions && !refusal && <SendNowButton entryKey={key} />}
      {offersActions && cameTooLate && (
        <Action run={() => submitAsNew(key)}>{offline.sendAsNew}</Action>
      )}
      {offersActions && !cameTooLate && kind && (
        <Action run={() => navigate(kind.page, { state: { correct: key } })}>
          {offline.correct}
        </Action>
      )}
      {isConfirming && <Action run={() => discardEntry(key)}>{offline.confirmDiscard}</Action>}
      <Action run={() => setConfirming(!isConfirming)}>
        {isConfirming ? offline.keep : offline.discard}
      </Action>
    </Row>
  );
}

export function DeliveredRow({ record }: { record: Delivered }) {
  const { offline } = useMessages();
  const number = offline.number({ number: numberOf(record.receipt) });
  return (
    <Row item={record} status={`${offline.arrived} ${number}`}>
      <Action run={() => markSeen(record.key)}>{offline.gotIt}</Action>
    </Row>
  );
}
