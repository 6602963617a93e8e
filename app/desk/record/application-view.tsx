import { getApplication } from '../../../server/contract/desk/inbox.ts';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { linkedinUrl } from '../../../server/contract/typed-text.ts';
import { CvPanel } from '../cv/cv-panel.tsx';
import ApplicationExtras from '../events/application-extras.tsx';
import FollowUpPanel from '../follow-up/follow-up-panel.tsx';
import { APPLICATIONS } from '../inbox/kinds.ts';
import { Time } from '../parts/time.tsx';
import { LIVE, useQuery } from '../use-query.ts';
import { Details } from './details.tsx';
import { Notes } from './notes.tsx';
import { RatingPicker } from './rating.tsx';
import { RecordHeader, RecordView } from './record-view.tsx';
import classes from './record.module.css';
import { SameEmail } from './same-email.tsx';
import { Timeline } from './timeline.tsx';

export function ApplicationView({ id }: { id: string }) {
  const query = useQuery(getApplication, { params: { id } }, LIVE);
  return (
    <RecordView kind={APPLICATIONS} query={query}>
      {(application) => <ApplicationRecord application={application} />}
    </RecordView>
  );
}

function ApplicationRecord({ application }: { application: Application }) {
  const { applicationId: id, phone, phoneE164, linkedin, role, event, callConsent } = application;
  const profile = linkedin && linkedinUrl(linkedin);
  return (
    <>
      <RecordHeader
        kind={APPLICATIONS}
        id={id}
        record={application}
        subtitle={[role, event?.name ?? `Application ${id}`]}
      >
        <RatingPicker id={id} rating={application.rating} />
      </RecordHeader>
      <SameEmail id={id} records={application.sameEmail} />
      <div className={classes.columns}>
        <div className={classes.first}>
          <Details
            record={application}
            facts={[
              [
                'Phone',
                <a key="phone" href={`tel:${phoneE164 ?? phone.replace(/[^\d+]/g, '')}`}>
                  {phone}
                </a>,
              ],
              [
                'LinkedIn',
                profile ? (
                  <a href={profile} target="_blank" rel="noreferrer">
                    {linkedin}
                  </a>
                ) : (
                  linkedin
                ),
              ],
              ['Role', role],
              [
                'AI call',
                callConsent ? <Consent key="consent" {...callConsent} /> : 'No consent given',
              ],
            ]}
          />
          <ApplicationExtras applicationId={id} />
          <Notes kind={APPLICATIONS} id={id} notes={application.notes} />
        </div>
        <div className={classes.document}>
          <CvPanel application={application} />
        </div>
        <div className={classes.rest}>
          <FollowUpPanel kind="application" id={id} />
          <Timeline entries={application.timeline} />
        </div>
      </div>
    </>
  );
}

function Consent({ text, at }: { text: string; at: string }) {
  return (
    <details className={classes.consent}>
      <summary>Consent given</summary>
      <q>{text}</q> <Time at={at} />
    </details>
  );
}
