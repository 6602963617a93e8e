import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useMatch } from 'react-router-dom';
import {
  decideHeldJobs,
  listHeldJobs,
  type HeldJob,
} from '../../../server/contract/desk/held-jobs.ts';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Time } from '../parts/time.tsx';
import { useOperation } from '../use-operation.ts';
import { capitalised, counted } from '../wording.ts';
import { write } from '../write.ts';

const DATA_PAGE = '/desk/settings/data';

type Decision = 'release' | 'discard';

const CONSEQUENCES: Record<Decision, string> = {
  release: 'They go out as they fall due. Any that had gone out before the restore goes out again.',
  discard: 'None of them goes out. The applications and messages themselves stay.',
};

const JOB_NAMES: Partial<Record<string, string>> = {
  webhook: 'Webhook',
  'applicant-email': 'Email to the applicant',
  'staff-alert': 'Email to staff',
  'staff-notice': 'Email to staff',
  letter: 'Email from staff',
  'interviewer-letter': 'Calendar invitation to the interviewer',
  'call-dial': 'Screening call',
  'call-follow': 'Fetching a call’s result',
  'call-decide': 'Next step after a screening',
  'call-forget': 'Deleting a call at the voice platform',
};

export function HeldJobsNotice() {
  const total = useOperation(listHeldJobs).data?.total;
  if (useMatch(DATA_PAGE) || !total) return null;
  return (
    <aside aria-label="After a restore">
      <Notice action={<Link to={DATA_PAGE}>Decide what goes out</Link>}>
        The database was restored from a backup. <strong>{counted(total, 'outgoing job')}</strong>{' '}
        (calls, emails, webhooks) will wait for your word.
      </Notice>
    </aside>
  );
}

export function HeldJobsPanel() {
  const held = useOperation(listHeldJobs).data;
  const [asking, setAsking] = useState<Decision>();
  if (!held?.total) return null;
  const { items, total } = held;
  return (
    <Card
      title="Held after a restore"
      description={`These were still to do when the backup was taken, so some may have gone out since.${items.length < total ? ` The oldest ${items.length} of ${total} are listed.` : ''}`}
      actions={
        <>
          <Button variant="default" size="xs" onClick={() => setAsking('discard')}>
            Discard all
          </Button>
          <Button size="xs" onClick={() => setAsking('release')}>
            Release all
          </Button>
        </>
      }
    >
      <List>
        {items.map((job) => (
          <HeldJobItem key={job.jobId} {...job} />
        ))}
      </List>
      {asking && (
        <ConfirmDialog
          title={`${capitalised(asking)} ${counted(total, 'job')}?`}
          confirmLabel={capitalised(asking)}
          isDestructive={asking === 'discard'}
          onConfirm={() => write(decideHeldJobs, { json: { decision: asking } })}
          onClose={() => setAsking(undefined)}
        >
          {CONSEQUENCES[asking]}
        </ConfirmDialog>
      )}
    </Card>
  );
}

function HeldJobItem({ jobId, type, createdAt, about }: HeldJob) {
  const decide = useMutation({
    mutationFn: (decision: Decision) =>
      write(decideHeldJobs, { json: { decision, jobIds: [jobId] } }),
    meta: { failureTitle: 'The job is still held' },
  });
  return (
    <ListItem
      title={JOB_NAMES[type] ?? type}
      detail={
        <>
          {about && (
            <>
              <Link to={`/desk/${about.kind}s/${about.id}`}>{about.name}</Link> ·{' '}
            </>
          )}
          <Time at={createdAt} />
        </>
      }
    >
      <Button variant="default" size="xs" onClick={() => decide.mutate('discard')}>
        Discard
      </Button>
      <Button variant="default" size="xs" onClick={() => decide.mutate('release')}>
        Release
      </Button>
    </ListItem>
  );
}
