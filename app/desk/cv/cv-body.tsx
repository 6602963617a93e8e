import { Text } from '@mantine/core';
import { getCvText, type CvText } from '../../../server/contract/desk/search.ts';
import { SECOND } from '../../../server/contract/time.ts';
import { request } from '../../api/request.ts';
import { Notice } from '../../ui/notice.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { SUNKEN, WrittenText } from '../parts/written-text.tsx';
import { useDeskQuery } from '../use-operation.ts';
import { PdfPreview } from './pdf-preview.tsx';

const REMARK = { c: 'dimmed', fz: 13, lh: '1.5rem' };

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

function ExtractedText({ state, text, problem, isRecognised, isPdf }: CvText & { isPdf: boolean }) {
  if (state === 'waiting') {
    return <Text {...REMARK}>Its text is being read, so that search can find it.</Text>;
  }
  if (state === 'unreadable') return <Notice>{problem}</Notice>;
  return (
    <details open={!isPdf}>
      <Text component="summary" {...REMARK}>
        {isRecognised
          ? 'Its text was recognised in a picture. It can be searched, but may have mistakes'
          : 'Its text was read, and can be searched'}
      </Text>
      <WrittenText {...SUNKEN} mt={8} p="md">
        {text}
      </WrittenText>
    </details>
  );
}
