import { downloadHeldCv, type HeldCv } from '../../../server/contract/events/desk-cvs.ts';
import { urlOf } from '../api.ts';
import { Time } from '../parts/time.tsx';
import classes from './events.module.css';

export function CvDownload({ cv }: { cv: HeldCv }) {
  return (
    <div>
      <a href={urlOf(downloadHeldCv, { params: { id: cv.cvId } })} download>
        <bdi>{cv.name}</bdi>
      </a>
      <div className={classes.muted}>
        {Math.ceil(cv.size / 1024).toLocaleString('en')} kB · <Time at={cv.receivedAt} />
      </div>
    </div>
  );
}
