import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { check } from '../../../server/contract/check.ts';
import {
  previewLetters,
  type LetterDraft,
  type Preview,
} from '../../../server/contract/desk/letters.ts';
import { request } from '../../api/request.ts';
import { useDeskQuery } from '../use-operation.ts';

const TYPING_PAUSE_MS = 250;

/** What the server would send. While the draft is wrong or changing, its last answer stays. */
export function usePreview(json: LetterDraft & { attachmentSha256: string | undefined }) {
  const checked = check(previewLetters.json, json);
  const typed = JSON.stringify(json);
  const [settled] = useDebouncedValue(typed, TYPING_PAUSE_MS);
  const { data, error, reload } = useDeskQuery<{ asked: string; preview: Preview }>({
    queryKey: [previewLetters.path, settled],
    queryFn: async ({ signal }) => ({
      asked: typed,
      preview: await request(previewLetters, { json, signal }),
    }),
    enabled: checked.ok && settled === typed,
    placeholderData: keepPreviousData,
  });
  const [last, setLast] = useState(data);
  if (data && data !== last) setLast(data);
  const refusal = checked.ok && settled === typed ? error : null;
  return {
    preview: last?.preview,
    isCurrent: last?.asked === typed && !refusal,
    errors: checked.ok ? (refusal?.fields ?? {}) : checked.fields,
    failure: refusal?.code === 'invalid' ? undefined : refusal?.message,
    reload,
  };
}
