import { Button, Stack } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { createPortal } from 'react-dom';
import { Link } from 'react-router-dom';
import type { EventDetail } from '../../../../server/contract/events/desk-events.ts';
import { getEmployer } from '../../../../server/contract/identity/operations.ts';
import { EmployerContext } from '../../../shell/logo.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { CopyField } from '../../parts/copy-field.tsx';
import { Page } from '../../parts/page.tsx';
import { QueryResult } from '../../parts/query-result.tsx';
import { useOperation } from '../../use-operation.ts';
import { isLoopback, publicAddress } from '../public-address.ts';
import { WithEvent } from '../with-event.tsx';
import { Poster } from './poster.tsx';
import classes from './poster.module.css';

function PrintablePoster({ event }: { event: EventDetail }) {
  const { eventId, posterUrl } = event;
  const url = publicAddress(posterUrl);
  const employer = useOperation(getEmployer, { params: { id: eventId } });
  const poster = employer.data && (
    <EmployerContext value={employer.data.name ? employer.data : undefined}>
      <Poster event={event} url={url} />
    </EmployerContext>
  );

  return (
    <Page
      title="Poster"
      description={<Link to={`/desk/events/${eventId}`}>{event.name}</Link>}
      actions={
        <Button
          leftSection={<IconPrinter size={18} aria-hidden />}
          disabled={!poster}
          onClick={() => window.print()}
        >
          Print
        </Button>
      }
    >
      {isLoopback(url) && (
        <Notice>
          This address works only on this computer, so a phone cannot open it. Set PUBLIC_URL on the
          server before you print.
        </Notice>
      )}
      <Stack gap="lg" maw="32rem">
        <CopyField label="Applications made at this address join the event" value={url} />
        <QueryResult query={employer}>
          {() => <div className={classes.sheet}>{poster}</div>}
        </QueryResult>
      </Stack>
      {createPortal(<div className={classes.printed}>{poster}</div>, document.body)}
    </Page>
  );
}

export function PosterPage() {
  return <WithEvent>{(event) => <PrintablePoster event={event} />}</WithEvent>;
}
