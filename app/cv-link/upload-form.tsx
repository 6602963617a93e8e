import { useState } from 'react';
import { CV_REQUIRED_MESSAGE } from '../../server/contract/cv/check-cv.ts';
import { CvField } from '../forms/cv-field.tsx';
import { useCv } from '../forms/use-cv.ts';
import { buttonClass } from '../shell/button-class.ts';
import classes from './cv-link.module.css';
import { uploadCv, type UploadTarget } from './upload-cv.ts';

interface Props<Answer> extends UploadTarget<Answer> {
  onArrived: (answer: Answer) => void;
}

export function UploadForm<Answer>({ onArrived, ...target }: Props<Answer>) {
  const [problem, setProblem] = useState<string>();
  const [sentShare, setSentShare] = useState<number>();
  const cv = useCv(undefined, () => setProblem(undefined));
  const isSending = sentShare !== undefined;

  async function send() {
    setProblem(undefined);
    setSentShare(0);
    const { file } = await cv.settled();
    const upload = file && (await uploadCv(target, file, setSentShare));
    setSentShare(undefined);
    if (upload?.ok) onArrived(upload.answer);
    else setProblem(upload?.message ?? CV_REQUIRED_MESSAGE);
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
      </fieldset>
      {isSending && <progress aria-label="Sent so far" value={sentShare} />}
      <button type="submit" className={buttonClass('primary')} aria-disabled={isSending}>
        {isSending ? 'Sending…' : 'Send CV'}
      </button>
    </form>
  );
}
