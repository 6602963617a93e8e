import { downloadHeldCv, type HeldCv } from '../../../server/contract/events/desk-cvs.ts';
import { formatSize } from '../../../server/contract/format-size.ts';
import { urlOf } from '../../api/url-of.ts';
import { Time } from '../parts/time.tsx';

export const CvLink = ({ cv }: { cv: HeldCv }) => (
  <a href={urlOf(downloadHeldCv, { params: { id: cv.cvId } })} download>
    <bdi>{cv.name}</bdi>
  </a>
);

export const CvSizeAndTime = ({ cv }: { cv: HeldCv }) => (
  <>
    {formatSize(cv.size)} · <Time at={cv.receivedAt} />
  </>
);
