import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import {
  chooseCv,
  discardCv,
  listCvs,
  type HeldCv,
} from '../../../server/contract/events/desk-cvs.ts';
import { call } from '../api.ts';
import { ConfirmDialog } from '../parts/confirm-dialog.tsx';
import { Panel } from '../parts/panel.tsx';
import { Tag } from '../parts/tag.tsx';
import { useAction } from '../use-action.ts';
import { useQuery } from '../use-query.ts';
import { CvDownload } from './cv-download.tsx';
import classes from './events.module.css';

function FurtherCvActions({ cv }: { cv: HeldCv }) {
  const params = { id: cv.cvId };
  const choose = useAction(() => call(chooseCv, { params }), 'The CV was not changed');
  const [isDiscarding, setDiscarding] = useState(false);
  return (
    <Group gap="xs">
      <Button size="xs" variant="default" loading={choose.isBusy} onClick={() => choose.run()}>
        Use this one
      </Button>
      <Button size="xs" variant="default" onClick={() => setDiscarding(true)}>
        Discard
      </Button>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this file?"
          confirmLabel="Discard file"
          onConfirm={() => call(discardCv, { params })}
          onClose={() => setDiscarding(false)}
        >
          <bdi>{cv.name}</bdi> is erased for good. The application and the CV in use stay.
        </ConfirmDialog>
      )}
    </Group>
  );
}

/** Shows only on an application that has been sent more than one CV. */
export default function ApplicationExtras({ applicationId }: { applicationId: number }) {
  const cvs = useQuery(listCvs, { params: { id: applicationId } }).data?.items ?? [];
  if (cvs.length < 2) return null;
  return (
    <Panel
      title={`${cvs.length} CVs were sent`}
      description="Others in the queue could see this applicant’s upload link. Open each file, and use the one that is theirs."
    >
      <ul className={classes.rows}>
        {cvs.map((cv) => (
          <li key={cv.cvId}>
            <CvDownload cv={cv} />
            {cv.isCurrent ? <Tag tone="success">In use</Tag> : <FurtherCvActions cv={cv} />}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
