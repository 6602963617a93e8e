import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Link, useParams } from 'react-router-dom';
import { changeOpening, getOpening } from '../../../server/contract/openings/desk-operations.ts';
import type { Output } from '../../api/request.ts';
import { urlOf } from '../../api/url-of.ts';
import { Card } from '../../ui/card.tsx';
import { Notice } from '../../ui/notice.tsx';
import { publicAddress } from '../events/public-address.ts';
import { CopyField } from '../parts/copy-field.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { useStaff } from '../use-staff.ts';
import { write } from '../write.ts';
import { toOpeningDraft, toOpeningFields, type OpeningDraft } from './opening-draft.ts';
import { OpeningEditor } from './opening-editor.tsx';
import { OpeningText } from './opening-text.tsx';
import classes from './openings.module.css';
import { Preview } from './preview.tsx';

type Props = { opening: Output<typeof getOpening> };

export function OpeningPage() {
  const { id = '' } = useParams();
  const { isOwner } = useStaff();
  const query = useOperation(getOpening, { params: { id } }, OCCASIONAL);
  return (
    <Page
      title={query.data?.title ?? 'Opening'}
      description={<Link to="/desk/openings">All openings</Link>}
      actions={isOwner && query.data && <Actions opening={query.data} />}
    >
      <QueryResult query={query}>
        {(opening) => (
          <>
            {opening.open ? (
              <Card>
                <CopyField label="Public link" value={publicAddress(opening.url)} />
              </Card>
            ) : (
              <Notice title="This opening is closed">
                Its page says so. Applications that are already on their way still arrive.
              </Notice>
            )}
            {isOwner ? <Edit key={id} opening={opening} /> : <Read opening={opening} />}
          </>
        )}
      </QueryResult>
    </Page>
  );
}

function Edit({ opening }: Props) {
  const id = opening.openingId;
  const save = (draft: OpeningDraft, basedOn: string) =>
    write(changeOpening, {
      params: { id },
      json: { ...toOpeningFields(draft), questionsVersion: Number(basedOn) },
    });
  return (
    <OpeningEditor
      source={urlOf(getOpening, { params: { id } })}
      saved={toOpeningDraft(opening)}
      savedText={<OpeningText opening={opening} />}
      revision={String(opening.questionsVersion)}
      saveLabel="Save opening"
      savedMessage="Answers already given keep the words that were asked."
      save={save}
    />
  );
}

function Read({ opening }: Props) {
  return (
    <div className={classes.columns}>
      <Card title="Details and rules" description="Only an owner can change them.">
        <OpeningText opening={opening} />
      </Card>
      <Preview opening={opening} />
    </div>
  );
}

function Actions({ opening: { openingId: id, open } }: Props) {
  const toggle = useMutation({
    mutationFn: () => write(changeOpening, { params: { id }, json: { open: !open } }),
    meta: { failureTitle: open ? 'It is still open' : 'It is still closed' },
  });
  return (
    <>
      <Button component={Link} to={`/desk/openings/new?from=${id}`} variant="default">
        Duplicate
      </Button>
      {/* The second half of a double click would undo the first. */}
      <Button variant="default" onClick={({ detail }) => detail < 2 && toggle.mutate()}>
        {open ? 'Close opening' : 'Reopen'}
      </Button>
    </>
  );
}
