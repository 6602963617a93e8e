import { IconCheck, IconCloudUp } from '@tabler/icons-react';
import type { Receipt } from '../../server/contract/receipts.ts';
import { referenceFor } from '../../server/contract/reference.ts';
import { SendNowButton } from '../offline/send-now-button.tsx';
import { useOutbox } from '../offline/use-outbox.ts';
import type { Kind } from './kinds.ts';
import classes from './result-views.module.css';

/** The button that had the focus is gone, so the focus moves to what replaced it. */
function takeFocus(heading: HTMLElement | null) {
  if (document.activeElement === document.body) heading?.focus();
}

function Reference({ entryKey }: { entryKey: string }) {
  return (
    <p className={classes.reference}>
      Your reference <strong>{referenceFor(entryKey)}</strong>
    </p>
  );
}

interface ViewProps {
  kind: Kind;
  onAnother: () => void;
}

function AnotherButton({ kind, onAnother }: ViewProps) {
  return (
    <button type="button" className={classes.another} onClick={onAnother}>
      New {kind.noun}
    </button>
  );
}

export function SavedView({ kind, entryKey, onAnother }: ViewProps & { entryKey: string }) {
  const stall = useOutbox('site')?.entries.find(({ key }) => key === entryKey)?.stall;
  return (
    <div className={classes.view}>
      <span className={classes.badge}>
        <IconCloudUp size={32} aria-hidden />
      </span>
      <h2 ref={takeFocus} tabIndex={-1}>
        Saved on this device
      </h2>
      <p>
        Your {kind.noun} is not sent yet. We keep trying while this page is open. If you close it,
        open it again on this device when you are online.
      </p>
      <Reference entryKey={entryKey} />
      <output className={classes.cause}>{stall?.message ?? 'It is on its way…'}</output>
      <SendNowButton entryKey={entryKey} />
      <AnotherButton kind={kind} onAnother={onAnother} />
    </div>
  );
}

export function DeliveredView(props: ViewProps & { receipt: Receipt; afterword?: string }) {
  const { kind, receipt, afterword, onAnother } = props;
  return (
    <div className={classes.view} data-delivered>
      <span className={classes.badge}>
        <IconCheck size={32} aria-hidden />
      </span>
      <h2 ref={takeFocus} tabIndex={-1}>
        {kind.successHeading}
      </h2>
      <p>{kind.successText}</p>
      {afterword && <p>{afterword}</p>}
      <Reference entryKey={receipt.key} />
      <AnotherButton kind={kind} onAnother={onAnother} />
    </div>
  );
}
