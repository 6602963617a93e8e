import { Divider, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Application, History, Message } from '../../../server/contract/desk/inbox-records.ts';
import { mailAddress } from '../../../server/contract/typed-text.ts';
import { Card } from '../../ui/card.tsx';
import { Facts, type Fact } from '../parts/facts.tsx';
import { Time } from '../parts/time.tsx';
import { AccessRequestButton } from './access-request-button.tsx';

/** Escaped, so that an address with a `?` in it cannot add a recipient or a body. */
export const mailtoUrl = (email: string) =>
  `mailto:${encodeURIComponent(mailAddress(email)).replace('%40', '@')}`;

function tabletLine({ name, sequence }: NonNullable<History['tablet']>): string {
  return [name ?? 'Not paired', sequence && `entry ${sequence}`].filter(Boolean).join(', ');
}

interface Props {
  facts?: Fact[];
  actions?: ReactNode;
  record: Application | Message;
}

export function Details({ record, facts = [], actions }: Props) {
  const { email, event, tablet, capturedAt, receivedAt, reference } = record;
  const unknown = Object.entries(record.unknownFields);
  return (
    <Card title="Details" actions={actions}>
      <Facts
        facts={[
          [
            'Email',
            <a key="email" href={mailtoUrl(email)}>
              {email}
            </a>,
          ],
          ...facts,
          ['Event', event && <Link to={`/desk/events/${event.eventId}`}>{event.name}</Link>],
          ['Tablet', tablet && tabletLine(tablet)],
          [
            'Filled in',
            capturedAt && (
              <span title="By the device’s own clock">
                <Time at={capturedAt} />
              </span>
            ),
          ],
          ['Received', <Time key="received" at={receivedAt} />],
          ['Reference', <code key="reference">{reference}</code>],
        ]}
      />
      {unknown.length > 0 && (
        <>
          <Divider />
          <Title order={3} ff="text" fz={13} lts={0}>
            Other fields, as they were sent
          </Title>
          <Facts
            facts={unknown.map(([name, value]) => [
              name,
              typeof value === 'string' && value ? value : JSON.stringify(value),
            ])}
          />
        </>
      )}
      <AccessRequestButton email={email} />
    </Card>
  );
}
