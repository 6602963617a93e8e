import '@mantine/core/styles/Input.layer.css';
import { Input, type MantineSize } from '@mantine/core';
import { IconFileCheck, IconUpload } from '@tabler/icons-react';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { CV_EXTENSIONS } from '../../server/contract/cv/check-cv.ts';
import { formatSize } from '../../server/contract/format-size.ts';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import { useMessages } from '../language/messages.ts';
import classes from './cv-field.module.css';
import { FIELD_LOOK } from './field-look.ts';
import type { Cv } from './use-cv.ts';

function describe({ file, reading }: Cv, { cv, locale }: Messages) {
  if (reading !== undefined) return { title: reading, hint: cv.reading };
  if (file) {
    return {
      title: file.name,
      hint: cv.chooseAnother({ size: formatSize(file.bytes.byteLength, locale) }),
    };
  }
  return {
    title: cv.choose,
    hint: cv.kinds({ size: formatSize(MAX_CV_BYTES, locale) }),
  };
}

interface Props {
  cv: Cv;
  /** The form's `errors.cv`. */
  error?: ReactNode;
  size?: MantineSize;
  optional?: boolean;
}

/** The real input covers the whole area, so a click or a drop works before any script has come. */
export function CvField({ cv, error, size = 'md', optional }: Props) {
  const messages = useMessages();
  const label = messages.forms.labels.cv;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isDraggedOver, setDraggedOver] = useState(false);
  const problem =
    cv.error && cv.file ? `${cv.error} ${messages.cv.stillAttached}` : (cv.error ?? error);
  const { title, hint } = describe(cv, messages);
  const Icon = cv.file ? IconFileCheck : IconUpload;

  function takePicked() {
    const file = input.current?.files?.[0];
    if (file) cv.pick(file);
    // Otherwise choosing the same file again, after editing it, would be no change.
    if (input.current) input.current.value = '';
  }

  const takePickedEarly = useEffectEvent(takePicked);
  useEffect(() => takePickedEarly(), []);

  return (
    <Input.Wrapper
      {...FIELD_LOOK}
      id={id}
      size={size}
      label={optional ? messages.forms.optional({ label }) : label}
      error={problem}
      errorProps={{ role: 'alert' }}
    >
      <div
        className={classes.area}
        data-size={size}
        data-filled={cv.file && ''}
        data-dragged-over={isDraggedOver || undefined}
        data-invalid={problem ? '' : undefined}
        onDragOver={(event) => {
          event.preventDefault();
          setDraggedOver(true);
        }}
        onDragLeave={() => setDraggedOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setDraggedOver(false);
          const file = event.dataTransfer.files[0];
          if (file) cv.pick(file);
        }}
      >
        <span className={classes.icon}>
          <Icon aria-hidden />
        </span>
        <span id={`${id}-state`} className={classes.text} aria-live="polite">
          <strong>{title}</strong> <span>{hint}</span>
        </span>
        <input
          ref={input}
          id={id}
          className={classes.input}
          type="file"
          name="cv"
          title=""
          data-path="cv"
          accept={CV_EXTENSIONS.join(',')}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem ? `${id}-state ${id}-error` : `${id}-state`}
          onChange={takePicked}
        />
      </div>
    </Input.Wrapper>
  );
}
