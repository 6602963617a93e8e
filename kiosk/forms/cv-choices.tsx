import { IconCamera } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CvField } from '../../app/forms/cv-field.tsx';
import type { Cv } from '../../app/forms/use-cv.ts';
import { Button } from '../layout/button.tsx';
import { CheckPill } from '../layout/pills.tsx';
import layout from '../layout/layout.module.css';
import { Notice } from '../layout/notice.tsx';
import classes from './cv-choices.module.css';
import type { CvWays } from './cv-ways.ts';

interface CvChoicesProps {
  ways: CvWays;
  cv: Cv;
  error: ReactNode;
  /** Of the present CV, when it came from the camera. */
  pageCount: number;
  toFollow: boolean;
  onCamera: () => void;
  onToFollow: (chosen: boolean) => void;
}

export function CvChoices(props: CvChoicesProps) {
  const { ways, cv, error, pageCount, toFollow } = props;
  return (
    <div className={classes.choices}>
      {ways.file ? (
        <CvField cv={cv} error={error} size="lg" />
      ) : (
        <>
          <h2>Your CV</h2>
          {Boolean(error) && <Notice kind="problem" title="Please add your CV." />}
          {pageCount > 0 && (
            <Notice
              kind="success"
              title={`${pageCount} ${pageCount > 1 ? 'pages' : 'page'} added`}
            />
          )}
        </>
      )}
      <div className={layout.row}>
        {ways.camera && (
          <Button icon={IconCamera} data-path="cv" onClick={props.onCamera}>
            {pageCount > 0 ? 'Review the photos' : 'Photograph a paper CV'}
          </Button>
        )}
        {ways.toFollow && (
          <CheckPill label="CV to follow" checked={toFollow} onChange={props.onToFollow} />
        )}
      </div>
      {toFollow && (
        <Notice kind="info" title="A QR code takes the place of the CV.">
          <p>Scan it after this step, and send the CV from your own device.</p>
        </Notice>
      )}
    </div>
  );
}
