import { Link } from 'react-router-dom';
import {
  getFollowUp,
  type FollowUpView,
} from '../../../server/contract/follow-up/staff-operations.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { Panel } from '../parts/panel.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useQuery } from '../use-query.ts';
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
  const { screening, erasureRequestedAt, jobs, isOn, hasConsent } = view;
  const off = whatIsOff(view, kind);
  return (
    <>
      {erasureRequestedAt && (
        <Notice>
          The applicant asked for erasure on <Time at={erasureRequestedAt} />. Their calls and
          emails have stopped; erasing is up to you.
        </Notice>
      )}
      {screening && <Screening id={id} screening={screening} />}
      {!screening && kind === 'application' && isOn.calls && (
        <p className={classes.line}>
          {hasConsent
            ? 'No call: calling was not set up when this arrived.'
            : 'No call: the applicant did not agree to one, and expects a person to be in touch.'}
        </p>
      )}
      {jobs.length > 0 && <JobList jobs={jobs} />}
      {off && (
        <p className={classes.muted}>
          <Link to="/desk/follow-up">Not set up</Link>: {off}.
        </p>
      )}
    </>
  );
}

export default function FollowUpPanel(props: Props) {
  const query = useQuery(getFollowUp, { params: { id: props.id } }, LIVE);
  if (query.error?.code === 'not-found') return null;
  return (
    <Panel title="Follow-up">
      <Loaded query={query}>{(view) => <Details {...props} view={view} />}</Loaded>
    </Panel>
  );
}
