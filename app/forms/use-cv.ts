import { useRef, useState } from 'react';
import { checkCv, checkCvNameAndSize } from '../../server/contract/cv/check-cv.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import type { FileBytes } from '../../sw/outbox/entry.ts';
import { useMessages } from '../language/messages.ts';
import { wordCvRefusal } from '../language/word-errors.ts';

interface CvState {
  file?: FileBytes;
  /** The name of a file whose bytes are still being copied. */
  reading?: string;
  /** Why the last file was refused. */
  error?: string;
}

function checked(file: FileBytes, messages: Messages): CvState {
  const verdict = checkCv(file.name, new Uint8Array(file.bytes));
  return verdict.ok ? { file } : { error: wordCvRefusal(verdict, file.name, messages) };
}

async function copy(file: File, messages: Messages): Promise<CvState> {
  const refusal = checkCvNameAndSize(file.name, file.size);
  if (refusal) return { error: wordCvRefusal(refusal, file.name, messages) };
  try {
    return { file: { name: file.name, bytes: await file.arrayBuffer() } };
  } catch {
    return { error: messages.cv.unreadable };
  }
}

/**
 * Holds a CV as checked bytes. The last choice wins, however slowly an earlier one reads, and a
 * refused one leaves the CV that was there.
 */
export function useCv(initial: FileBytes | undefined, onChange: () => void) {
  const messages = useMessages();
  const [state, setState] = useState<CvState>({ file: initial });
  const latest = useRef(state);
  const waiting = useRef<((settled: CvState) => void)[]>([]);

  function become(next: CvState) {
    latest.current = next.error ? { ...next, file: latest.current.file } : next;
    setState(latest.current);
    onChange();
    // A submit that waited for a file which is then refused must not go with the earlier one.
    if (next.reading === undefined) for (const resolve of waiting.current.splice(0)) resolve(next);
  }

  /** For a CV that takes a while to read or to make. A submit waits for it. */
  function receive(name: string, coming: Promise<Pick<CvState, 'file' | 'error'>>) {
    const reading = { file: latest.current.file, reading: name };
    become(reading);
    void coming.then(
      ({ file, error }) =>
        latest.current === reading && become(file ? checked(file, messages) : { error }),
    );
  }

  return {
    ...state,
    receive,
    pick: (file: File) => receive(file.name, copy(file, messages)),
    refuse: (error: string) => become({ error }),

    /** For a CV made on the device; undefined clears it. */
    set(file: FileBytes | undefined) {
      become(file ? checked(file, messages) : {});
    },

    settled(): Promise<CvState> {
      if (latest.current.reading === undefined) return Promise.resolve(latest.current);
      return new Promise((resolve) => waiting.current.push(resolve));
    },
  };
}

export type Cv = ReturnType<typeof useCv>;
