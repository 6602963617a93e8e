import { Box, Button, Stack } from '@mantine/core';
import { useEffect, useRef, useState } from 'react';
import { refusalMessage } from '../../api/request.ts';
import { Notice } from '../../ui/notice.tsx';
import { Loading } from '../parts/query-result.tsx';
import { drawPage, openPdf, type Pdf } from './open-pdf.ts';

const PAGES_AT_A_TIME = 3;
const NO_PREVIEW = 'This PDF cannot be previewed here. Open or download it instead.';

export function PdfPreview({ applicationId }: { applicationId: number }) {
  const [pdf, setPdf] = useState<Pdf | string>();
  const [shownCount, setShownCount] = useState(PAGES_AT_A_TIME);
  useEffect(() => {
    const leaving = new AbortController();
    openPdf(applicationId, leaving.signal).then(
      setPdf,
      (error: unknown) => leaving.signal.aborted || setPdf(refusalMessage(error, NO_PREVIEW)),
    );
    return () => leaving.abort();
  }, [applicationId]);

  if (!pdf) return <Loading />;
  if (typeof pdf === 'string') return <Notice tone="neutral">{pdf}</Notice>;
  return (
    <Stack gap="sm">
      {Array.from({ length: Math.min(shownCount, pdf.numPages) }, (_, index) => (
        <PdfPage key={index} pdf={pdf} number={index + 1} />
      ))}
      {shownCount < pdf.numPages && (
        <Button variant="default" onClick={() => setShownCount(shownCount + PAGES_AT_A_TIME)}>
          More pages ({pdf.numPages - shownCount} left)
        </Button>
      )}
    </Stack>
  );
}

function PdfPage({ pdf, number }: { pdf: Pdf; number: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [state, setState] = useState<'drawing' | 'drawn' | 'failed'>('drawing');
  useEffect(() => {
    if (!canvas.current) return;
    drawPage(pdf, number, canvas.current).then(
      () => setState('drawn'),
      () => setState('failed'),
    );
  }, [pdf, number]);

  if (state === 'failed') return <Notice tone="neutral">Page {number} cannot be previewed.</Notice>;
  return (
    <Box
      component="figure"
      m={0}
      bg="#fff"
      bd="1px solid var(--line)"
      aria-label={`Page ${number} of ${pdf.numPages}`}
      aria-busy={state === 'drawing'}
    >
      <Box component="canvas" display="block" w="100%" ref={canvas} width={210} height={297} />
    </Box>
  );
}
