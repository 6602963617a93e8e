import { IconCheck, IconCloudUp } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Receipt } from '../../server/contract/receipts.ts';
import { referenceFor } from '../../server/contract/reference.ts';
import { useMessages } from '../language/messages.ts';
import { wordStall } from '../language/word-errors.ts';
import { SendNowButton } from '../offline/send-now-button.tsx';
import { useOutbox } from '../offline/use-outbox.ts';
import { rememberDrafts } from '../screening/answer-drafts.ts';
import { ReceiptConversation } from '../screening/receipt-conversation.tsx';
import { numberOf, type Kind } from './kinds.ts';
import classes from './result-views.module.css';

/** The button that had the focus is gone, so the focus moves to what replaced it. */
function takeFocus(heading: HTMLElement | null) {
  if (document.activeElement === document.body) heading?.focus();
}

interface ViewProps {
  kind: Kind;
  onAnother: () => void;
}

function ResultView(
  props: ViewProps & { isDelivered?: true; heading: string; children: ReactNode },
) {
  const { forms } = useMessages();
  const Icon = props.isDelivered ? IconCheck : IconCloudUp;
  return (
    <div className={classes.view} data-delivered={props.isDelivered}>
      <span className={classes.badge}>
        <Icon size={32} aria-hidden />
      </span>
      <h2 ref={takeFocus} tabIndex={-1}>
        {props.heading}
      </h2>
      {props.children}
      <button type="button" className={classes.another} onClick={props.onAnother}>
        {forms[props.kind.noun].another}
      </button>
    </div>
  );
}

function Reference({ entryKey }: { entryKey: string }) {
  return (
    <p className={classes.reference}>
      {useMessages().forms.reference} <strong>{referenceFor(entryKey)}</strong>
    </p>
  );
}

export function SavedView({ entryKey, ...view }: ViewProps & { entryKey: string }) {
  const messages = useMessages();
  const stall = useOutbox('site')?.entries.find(({ key }) => key === entryKey)?.stall;
  return (
    <ResultView {...view} heading={messages.offline.saved}>
      <p>{messages.forms[view.kind.noun].notSentYet}</p>
      <Reference entryKey={entryKey} />
      <output className={classes.cause}>{wordStall(stall, messages)}</output>
      <SendNowButton entryKey={entryKey} />
    </ResultView>
  );
}

export function DeliveredView(props: ViewProps & { receipt: Receipt; text: string }) {
  const { kind, receipt, text } = props;
  const { successHeading, numberLabel } = useMessages().forms[kind.noun];
  // The next form may be another person's, who must not see these answers.
  function onAnother() {
    rememberDrafts(referenceFor(receipt.key), {});
    props.onAnother();
  }
  return (
    <ResultView {...props} onAnother={onAnother} isDelivered heading={successHeading}>
      <p>{text}</p>
      <div className={classes.numbers}>
        <p className={classes.reference}>
          {numberLabel} <strong>{numberOf(receipt)}</strong>
        </p>
        <Reference entryKey={receipt.key} />
      </div>
      {receipt.screeningUrl && <ReceiptConversation url={receipt.screeningUrl} />}
    </ResultView>
  );
}
