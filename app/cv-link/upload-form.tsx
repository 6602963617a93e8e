import { useState } from 'react';
import type { uploadLinkedCv } from '../../server/contract/events/cv-link.ts';
import { MINUTE } from '../../server/contract/time.ts';
import { refusalMessage, RequestError, type Input } from '../api/request.ts';
import { CvField } from '../forms/cv-field.tsx';
import { PhotoPages } from '../forms/photo-cv/photo-pages.tsx';
import { usePhotoCv } from '../forms/photo-cv/use-photo-cv.ts';
import { useCv } from '../forms/use-cv.ts';
import { useMessages } from '../language/messages.ts';
import { wordRefusal } from '../language/word-errors.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './cv-link.module.css';

type Upload = Pick<Input<typeof uploadLinkedCv>, 'multipart' | 'timeoutMs' | 'onProgress'>;

/** `upload` passes its argument on to `request`. */
export function UploadForm({ upload }: { upload: (input: Upload) => Promise<void> }) {
  const messages = useMessages();
  const { cvLink, toasts } = messages;
  const [problem, setProblem] = useState<string>();
  const [sentShare, setSentShare] = useState<number>();
  const cv = useCv(undefined, () => setProblem(undefined));
  const photos = usePhotoCv(cv);
  const isSending = sentShare !== undefined;

  function wordFailure(error: unknown) {
    const code = error instanceof RequestError ? error.code : '';
    const message =
      messages.locale === 'en' ? refusalMessage(error, cvLink.notSent) : cvLink.notSent;
    return wordRefusal({ code, message }, messages);
  }

  async function send() {
    setProblem(undefined);
    setSentShare(0);
    const { file } = await cv.settled();
    if (file) {
      const multipart = new FormData();
      multipart.set('cvSize', String(file.bytes.byteLength));
      multipart.set('cv', new Blob([file.bytes]), file.name);
      await upload({ multipart, timeoutMs: MINUTE, onProgress: setSentShare }).catch(
        (error: unknown) => setProblem(wordFailure(error)),
      );
    } else setProblem(toasts.cvRequired.message);
    setSentShare(undefined);
  }

  return (
    <form
      className={classes.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!isSending) void send();
      }}
    >
      <fieldset disabled={isSending}>
        <CvField cv={cv} error={problem} />
        <PhotoPages photos={photos} />
      </fieldset>
      {isSending && <progress aria-label={cvLink.progress} value={sentShare} />}
      <button type="submit" className={buttonClass('primary')} aria-disabled={isSending}>
        {isSending ? cvLink.sending : cvLink.send}
      </button>
    </form>
  );
}
