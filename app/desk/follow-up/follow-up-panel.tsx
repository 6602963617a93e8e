import { Link } from 'react-router-dom';
import {
  getFollowUp,
  type FollowUpView,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { Notice } from '../../ui/notice.tsx';
import { InBurstNotice } from '../bursts/in-burst-notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import classes from './follow-up.module.css';
import { JobList } from './job-list.tsx';
import { Screening } from './screening.tsx';

interface Props {
  kind: 'application' | 'message';
  id: number;
}

function whatIsOff({ isOn }: FollowUpView, kind: Props['kind']): string {
  const parts = {
    calls: isOn.calls || kind === 'message',
    email: isOn.email,
    'the webhook': isOn.webhook,
  };
  return new Intl.ListFormat('en').format(
    Object.entries(parts).flatMap(([name, isSetUp]) => (isSetUp ? [] : name)),
  );
}

function Details({ view, kind, id }: Props & { view: FollowUpView }) {
  const { screening, erasureRequestedAt, burstId, jobs, isOn, hasConsent } = view;
  const off = whatIsOff(view, kind);
  return (
    <>
      {erasureRequestedAt && (
        <Notice>
          The applicant asked for erasure on <Time at={erasureRequestedAt} />. Their calls, emails
          and webhooks have stopped; erasing is up to you.
        </Notice>
      )}
      {burstId !== null && <InBurstNotice kind={kind} id={id} burstId={burstId} />}
      {screening && <Screening id={id} screening={screening} />}
      {!screening && kind === 'application' && isOn.calls && (
        <p className={classes.line}>
          {hasConsent
            ? 'No call: calling was not set up when this arrived.'
            : 'No call: the applicant did not agree to one, and expects a person to be in touch.'}
        </p>
      )}
      {screening && isOn.calls && !hasConsent && (
        <p className={classes.line}>No call: the applicant did not agree to one.</p>
      )}
      {jobs.length > 0 && <JobList jobs={jobs} />}
      {off && (
        <p className={classes.muted}>
          <Link to="/desk/settings">Not set up</Link>: {off}.
        </p>
      )}
    </>
  );
}

export default function FollowUpPanel(props: Props) {
  const query = useOperation(getFollowUp, { params: { id: props.id } }, LIVE);
  if (query.error?.code === 'not-found') return null;
  return (
    <Card title="Follow-up">
      <QueryResult query={query}>{(view) => <Details {...props} view={view} />}</QueryResult>
    </Card>
  );
}
