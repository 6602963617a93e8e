import { useRef } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { createOpening, getOpening } from '../../../server/contract/openings/desk-operations.ts';
import { BLANK_OPENING, type OpeningFields } from '../../../server/contract/openings/opening.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { EXAMPLE_OPENING } from './example.ts';
import { toOpeningDraft, toOpeningFields, type OpeningDraft } from './opening-draft.ts';
import { OpeningEditor } from './opening-editor.tsx';

/** `?from=` is `example`, or the opening to duplicate. Nothing is public until it is saved. */
export function NewOpeningPage() {
  const from = useSearchParams()[0].get('from') ?? 'blank';
  return (
    <Page title="New opening" description={<Link to="/desk/openings">All openings</Link>}>
      {from === 'blank' || from === 'example' ? (
        <Create key={from} from={from} start={from === 'blank' ? BLANK_OPENING : EXAMPLE_OPENING} />
      ) : (
        <Duplicate key={from} id={from} />
      )}
    </Page>
  );
}

function Duplicate({ id }: { id: string }) {
  const original = useOperation(getOpening, { params: { id } });
  return (
    <QueryResult query={original}>{(start) => <Create from={id} start={start} />}</QueryResult>
  );
}

function Create({ from, start }: { from: string; start: OpeningFields }) {
  const navigate = useNavigate();
  // The form is still on screen for a moment after it was saved.
  const created = useRef<{ openingId: number }>(undefined);

  async function create(draft: OpeningDraft) {
    created.current ??= await write(createOpening, { json: toOpeningFields(draft) });
  }
  return (
    <OpeningEditor
      source={`opening-from-${from}`}
      revision="new"
      saved={toOpeningDraft(start)}
      saveLabel="Publish opening"
      savedMessage="The opening is on your site."
      save={create}
      onSaved={() =>
        void navigate(`/desk/openings/${created.current?.openingId}`, { replace: true })
      }
    />
  );
}
