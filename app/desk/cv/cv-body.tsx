import { getCvText, type CvText } from '../../../server/contract/desk/search.ts';
import { SECOND } from '../../../server/contract/time.ts';
import { request } from '../../api/request.ts';
import { Notice } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useDeskQuery } from '../use-operation.ts';
import classes from './cv.module.css';
import { PdfPreview } from './pdf-preview.tsx';

interface Props {
  id: number;
  sha256: string;
  isPdf: boolean;
}

/** A PDF is drawn as pictures. Any other file shows only its extracted text. */
export function CvBody({ id, sha256, isPdf }: Props) {
  const query = useDeskQuery({
    queryKey: ['CV text', id, sha256],
    queryFn: ({ signal }) => request(getCvText, { params: { id }, signal }),
    refetchInterval: ({ state: { data } }) => (!data || data.state === 'waiting') && 2 * SECOND,
  });
  return (
    <>
      <QueryResult query={query}>
        {(cvText) => <ExtractedText {...cvText} isPdf={isPdf} />}
      </QueryResult>
      {isPdf && <PdfPreview applicationId={id} />}
    </>
  );
}

function ExtractedText({ state, text, problem, isPdf }: CvText & { isPdf: boolean }) {
  if (state === 'waiting') {
    return <p className={classes.remark}>Its text is being read, so that search can find it.</p>;
  }
  if (state === 'unreadable') return <Notice>{problem}</Notice>;
  return (
    <details open={!isPdf}>
      <summary className={classes.remark}>Its text was read, and can be searched</summary>
      <p className={classes.text} dir="auto">
        {text}
      </p>
    </details>
  );
}
