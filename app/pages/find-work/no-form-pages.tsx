import { Link } from 'react-router-dom';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { APPLICATION } from '../../forms/kinds.ts';
import { useMessages } from '../../language/messages.ts';
import { buttonClass } from '../../shell/button-class.ts';
import NotFoundPage from '../not-found/not-found-page.tsx';
import { Intro } from '../parts/intro.tsx';
import { keepingEvent, OpeningList, type Offering } from './opening-list.tsx';
import classes from './openings.module.css';
import { useLookUp } from './use-openings.ts';
import { useTitle } from './use-title.ts';

interface Words {
  eyebrow?: string;
  heading: string;
  lead?: string;
}

function WaysOn({ poster, others, ...words }: Offering & Words) {
  const { openings } = useMessages();
  return (
    <div className={`container ${classes.waysOn}`}>
      <Intro level="page" {...words}>
        <Link to={keepingEvent(APPLICATION.page, poster)} className={buttonClass('primary')}>
          {openings.toGeneralForm}
        </Link>
      </Intro>
      <OpeningList heading={openings.others} poster={poster} others={others} />
    </div>
  );
}

export function ClosedOpening({ opening, ...offering }: Offering & { opening: PublicOpening }) {
  const { closedEyebrow, closed } = useMessages().openings;
  return <WaysOn eyebrow={closedEyebrow} heading={opening.title} lead={closed} {...offering} />;
}

export function MissingOpening({ slug, ...offering }: Offering & { slug: string }) {
  const { notFound, findWork } = useMessages().titles;
  const state = useLookUp(slug);
  useTitle(state === 'not-found' ? notFound.title : findWork.title);
  const { loading, unreachable, unreachableLead } = useMessages().openings;
  if (state === 'not-found') return <NotFoundPage />;
  if (state === 'loading') return <WaysOn heading={loading} {...offering} />;
  return <WaysOn heading={unreachable} lead={unreachableLead} {...offering} />;
}
