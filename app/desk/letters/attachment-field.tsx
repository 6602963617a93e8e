import { Button, FileButton, Group, Text } from '@mantine/core';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { IconPaperclip } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { CV_EXTENSIONS } from '../../../server/contract/cv/check-cv.ts';
import {
  ATTACHMENT_TOO_LARGE,
  MAX_ATTACHMENT_BYTES,
} from '../../../server/contract/desk/letters.ts';
import { Notice } from '../../ui/notice.tsx';
import type { DraftProps } from './draft.ts';

async function read(file: File) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { name: file.name, content, sha256: bytesToHex(sha256(bytes)) };
}

export function AttachmentField({ draft: { attachment, kind, ids }, edit }: DraftProps) {
  const [problem, setProblem] = useState<string>();
  const reset = useRef<() => void>(null);
  function pick(file: File | null) {
    if (!file) return;
    const isTooLarge = file.size > MAX_ATTACHMENT_BYTES;
    setProblem(isTooLarge ? ATTACHMENT_TOO_LARGE : undefined);
    if (isTooLarge) return;
    read(file).then(
      (picked) => {
        edit({ attachment: picked });
        reset.current?.();
      },
      () => setProblem('The file cannot be read. Choose it again.'),
    );
  }
  return (
    <>
      <Group gap="xs">
        <FileButton accept={CV_EXTENSIONS.join()} resetRef={reset} onChange={pick}>
          {(props) => (
            <Button
              {...props}
              size="xs"
              fz="sm"
              variant="default"
              leftSection={<IconPaperclip size={15} aria-hidden />}
            >
              {kind === 'offer' ? 'Attach the contract' : 'Attach a file'}
            </Button>
          )}
        </FileButton>
        {attachment && (
          <>
            <Text span inherit>
              {attachment.name}
            </Text>
            <Button size="xs" fz="sm" variant="default" onClick={() => edit({ attachment: null })}>
              Remove
            </Button>
          </>
        )}
      </Group>
      {attachment && ids.length > 1 && <Notice>Everyone gets this same file.</Notice>}
      {problem && <Notice tone="danger">{problem}</Notice>}
    </>
  );
}
