import { Link } from 'react-router-dom';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { findWork, notFound } from '../../content.ts';
import { APPLICATION } from '../../forms/kinds.ts';
import { buttonClass } from '../../shell/button-class.ts';
import NotFoundPage from '../not-found/not-found-page.tsx';
import { Intro } from '../parts/intro.tsx';
import { keepingEvent, OpeningList, type Offering } from './opening-list.tsx';
import { openingsCopy } from './openings-copy.ts';
import classes from './openings.module.css';
import { useLookUp } from './use-openings.ts';
import { useTitle } from './use-title.ts';

interface Words {
  eyebrow?: string;
  heading: string;
  lead?: string;
}

function WaysOn({ poster, others, ...words }: Offering & Words) {
  return (
    <div className={`container ${classes.waysOn}`}>
      <Intro level="page" {...words}>
        <Link to={keepingEvent(APPLICATION.page, poster)} className={buttonClass('primary')}>
          {openingsCopy.toGeneralForm}
        </Link>
      </Intro>
      <OpeningList heading={openingsCopy.others} poster={poster} others={others} />
    </div>
  );
}

export function ClosedOpening({ opening, ...offering }: Offering & { opening: PublicOpening }) {
  const { closedEyebrow, closed } = openingsCopy;
  return <WaysOn eyebrow={closedEyebrow} heading={opening.title} lead={closed} {...offering} />;
}

export function MissingOpening({ slug, ...offering }: Offering & { slug: string }) {
  const state = useLookUp(slug);
  useTitle(state === 'not-found' ? notFound.title : findWork.title);
  const { loading, unreachable, unreachableLead } = openingsCopy;
  if (state === 'not-found') return <NotFoundPage />;
  if (state === 'loading') return <WaysOn heading={loading} {...offering} />;
  return <WaysOn heading={unreachable} lead={unreachableLead} {...offering} />;
}
