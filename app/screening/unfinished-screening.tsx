import { useState } from 'react';
import { referenceFor } from '../../server/contract/reference.ts';
import { isLinkOld } from '../../sw/outbox/screening-links.ts';
import { useMessages } from '../language/messages.ts';
import { useOutbox } from '../offline/use-outbox.ts';
import { buttonClass } from '../shell/button-class.ts';
import { recallDrafts } from './answer-drafts.ts';
import classes from './conversation.module.css';
import { ReceiptConversation } from './receipt-conversation.tsx';

/** Above a new form: questions that a reload, or a delivery while the page was closed, left open. */
export function UnfinishedScreening() {
  const words = useMessages().screening;
  const [opened, setOpened] = useState<string>();
  const latest = useOutbox('site')
    ?.delivered.filter((record) => record.receipt.screeningUrl && !isLinkOld(record))
    .sort((a, b) => (b.linkKeptAt ?? 0) - (a.linkKeptAt ?? 0))[0];
  if (opened) {
    return (
      <div className={classes.resumed}>
        <ReceiptConversation url={opened} />
      </div>
    );
  }
  if (!latest) return null;
  const open = () => setOpened(latest.receipt.screeningUrl);
  const reference = referenceFor(latest.key);
  if (Object.keys(recallDrafts(reference)).length > 0) open();
  return (
    <div className={`${classes.next} ${classes.resumed}`}>
      <p>{words.unfinished}</p>
      <button type="button" className={buttonClass('secondary', 'small')} onClick={open}>
        {words.resume}
      </button>
    </div>
  );
}
