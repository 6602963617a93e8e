import { Button } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { getMessage } from '../../../server/contract/desk/inbox.ts';
import type { Message } from '../../../server/contract/desk/inbox-records.ts';
import { Card } from '../../ui/card.tsx';
import { HandoversPanel } from '../destinations/handovers-panel.tsx';
import FollowUpPanel from '../follow-up/follow-up-panel.tsx';
import { MESSAGES } from '../inbox/kinds.ts';
import { WrittenText } from '../parts/written-text.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { Details, mailtoUrl } from './details.tsx';
import { Notes } from './notes.tsx';
import { RecordHeader, RecordView } from './record-view.tsx';
import classes from './record.module.css';
import { SameEmail } from './same-email.tsx';
import { Timeline } from './timeline.tsx';

export function MessageView({ id }: { id: string }) {
  const query = useOperation(getMessage, { params: { id } }, LIVE);
  return (
    <RecordView kind={MESSAGES} query={query}>
      {(message) => <MessageRecord message={message} />}
    </RecordView>
  );
}

function MessageRecord({ message }: { message: Message }) {
  const { messageId: id, email, event } = message;
  const reply = (
    <Button
      component="a"
      href={mailtoUrl(email)}
      variant="default"
      size="xs"
      leftSection={<IconArrowBackUp size={15} aria-hidden />}
    >
      Reply
    </Button>
  );
  return (
    <>
      <RecordHeader
        kind={MESSAGES}
        id={id}
        record={message}
        subtitle={[event?.name ?? `Message ${id}`]}
      />
      <SameEmail id={id} records={message.sameEmail} />
      <div className={classes.columns}>
        <div className={classes.document}>
          <Card title="What they wrote" actions={reply}>
            <WrittenText fz="md" maw="44rem">
              {message.message}
            </WrittenText>
          </Card>
          <Notes kind={MESSAGES} id={id} notes={message.notes} />
        </div>
        <div className={classes.first}>
          <Details record={message} />
          <FollowUpPanel kind="message" id={id} />
          <HandoversPanel kind="message" id={id} />
          <Timeline entries={message.timeline} />
        </div>
      </div>
    </>
  );
}
