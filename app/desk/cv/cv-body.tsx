import { useState } from 'react';
import { getCvText, type CvText } from '../../../server/contract/desk/search.ts';
import { call } from '../api.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Notice } from '../parts/notice.tsx';
import { useLoad } from '../use-query.ts';
import classes from './cv.module.css';
import { PdfPreview } from './pdf-preview.tsx';

const WHILE_WAITING = { refreshMs: 2_000 };

function useCvText(id: number) {
  const [isSettled, setIsSettled] = useState(false);
  const query = useLoad(
    String(id),
    () => call(getCvText, { params: { id } }),
    isSettled ? {} : WHILE_WAITING,
  );
  if (!isSettled && query.data && query.data.state !== 'waiting') setIsSettled(true);
  return query;
}

/** A PDF is drawn as pictures. Any other kind shows only as its plain text, never as itself. */
export function CvBody({ id, pdfUrl }: { id: number; pdfUrl: string | null }) {
  return (
    <>
      <Loaded query={useCvText(id)}>
        {(cvText) => <Reading {...cvText} isPdf={pdfUrl !== null} />}
      </Loaded>
      {pdfUrl && <PdfPreview url={pdfUrl} />}
    </>
  );
}

function Reading({ state, text, problem, isPdf }: CvText & { isPdf: boolean }) {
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
