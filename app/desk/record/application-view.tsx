import { Group } from '@mantine/core';
import { getApplication } from '../../../server/contract/desk/inbox.ts';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { CvPanel } from '../cv/cv-panel.tsx';
import ExtraCvsPanel from '../events/extra-cvs-panel.tsx';
import { HandoversPanel } from '../destinations/handovers-panel.tsx';
import FollowUpPanel from '../follow-up/follow-up-panel.tsx';
import { APPLICATIONS } from '../inbox/kinds.ts';
import { OutcomeTags } from '../inbox/outcome.tsx';
import { WriteButton } from '../letters/write-button.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { Answers } from './answers.tsx';
import { applicationFacts } from './application-facts.tsx';
import { CorrectDetails } from './correct-details.tsx';
import { Details } from './details.tsx';
import { Notes } from './notes.tsx';
import { RatingPicker } from './rating.tsx';
import { RecordHeader, RecordView } from './record-view.tsx';
import classes from './record.module.css';
import { SameEmail } from './same-email.tsx';
import { Timeline } from './timeline.tsx';

export function ApplicationView({ id }: { id: string }) {
  const query = useOperation(getApplication, { params: { id } }, LIVE);
  return (
    <RecordView kind={APPLICATIONS} query={query}>
      {(application) => <ApplicationRecord application={application} />}
    </RecordView>
  );
}

function ApplicationRecord({ application }: { application: Application }) {
  const { applicationId: id, opening, role, event, outcome, needsPerson } = application;
  return (
    <>
      <RecordHeader
        kind={APPLICATIONS}
        id={id}
        record={application}
        subtitle={[opening?.title ?? role, event?.name ?? `Application ${id}`]}
      >
        <RatingPicker id={id} rating={application.rating} />
        <WriteButton chosen={() => [[id]]} />
      </RecordHeader>
      {(outcome ?? needsPerson) && (
        <Group gap={8}>
          <OutcomeTags outcome={outcome} needsPerson={needsPerson} /> {needsPerson}
        </Group>
      )}
      <SameEmail id={id} records={application.sameEmail} />
      <div className={classes.columns}>
        <div className={classes.first}>
          <Details
            record={application}
            facts={applicationFacts(application)}
            actions={<CorrectDetails application={application} />}
          />
          <Answers application={application} />
          <ExtraCvsPanel applicationId={id} />
          <Notes kind={APPLICATIONS} id={id} notes={application.notes} />
        </div>
        <div className={classes.document}>
          <CvPanel application={application} />
        </div>
        <div className={classes.rest}>
          <FollowUpPanel kind="application" id={id} />
          <HandoversPanel kind="application" id={id} />
          <Timeline entries={application.timeline} />
        </div>
      </div>
    </>
  );
}
