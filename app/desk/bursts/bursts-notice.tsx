import { Fragment } from 'react';
import { Link } from 'react-router-dom';
import { listBursts, type Burst } from '../../../server/contract/desk/bursts.ts';
import { Notice } from '../../ui/notice.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { counted } from '../wording.ts';

interface LinksProps extends Pick<Burst, 'applications' | 'messages'> {
  burst: number | 'any';
}

function Links({ burst, ...counts }: LinksProps) {
  const nouns = (['application', 'message'] as const).filter((noun) => counts[`${noun}s`] > 0);
  return nouns.map((noun, at) => (
    <Fragment key={noun}>
      {at > 0 && ' and '}
      <Link to={`/desk/${noun}s?burst=${burst}`}>{counted(counts[`${noun}s`], noun)}</Link>
    </Fragment>
  ));
}

export function BurstsNotice() {
  const waiting = useOperation(listBursts, {}, LIVE).data;
  if (!waiting?.total) return null;
  const { items, total } = waiting;
  return (
    <aside aria-label="Bursts">
      <Notice>
        {items.map((burst) => (
          <div key={burst.burstId}>
            <strong>
              A burst from one network: <Links burst={burst.burstId} {...burst} />
            </strong>
            , the latest <Time at={burst.lastAt} />.
          </div>
        ))}
        {total > items.length && (
          <div>
            In all {counted(total, 'burst')}: <Links burst="any" {...waiting} />.
          </div>
        )}
        Their calls, emails and deliveries wait. Release the real ones, and erase the junk.
      </Notice>
    </aside>
  );
}
