import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { translated } from '../../../server/contract/openings/translated.ts';
import { APPLICATION } from '../../forms/kinds.ts';
import { SiteApplicationForm } from '../../forms/site-application-form.tsx';
import type { FormStart } from '../../forms/use-form-start.ts';
import { useMessages } from '../../language/messages.ts';
import { FormPage } from '../parts/form-page.tsx';
import { POINT_ICONS } from './general-page.tsx';
import { ClosedOpening } from './no-form-pages.tsx';
import { keepingEvent, OpeningFacts, type Offering } from './opening-list.tsx';
import { openingMeta } from './opening-meta.ts';
import classes from './openings.module.css';
import { useTitle } from './use-title.ts';

/** News that the opening has closed never takes away a form that someone has begun or sent. */
function useHasForm(isOpen: boolean, { entered, correcting }: FormStart): boolean {
  const [isKept, setKept] = useState(isOpen);
  if (isOpen && !isKept) setKept(true);
  useEffect(() => {
    if (!isOpen) void entered.current?.().then((form) => setKept(form.isInUse || form.isSent));
  }, [isOpen, entered]);
  return isKept || correcting !== undefined;
}

interface Props extends Offering {
  opening: PublicOpening;
  start: FormStart;
}

export function OpeningPage({ opening, start, ...offering }: Props) {
  const messages = useMessages();
  const { findWork, openings } = messages;
  const shown = translated(opening, messages.locale);
  useTitle(openingMeta(opening, messages).title);
  const hasForm = useHasForm(opening.open, start);
  if (!hasForm) return <ClosedOpening opening={shown} {...offering} />;

  const { poster } = offering;
  const eyebrow = opening.open ? openings.eyebrow : openings.closedEyebrow;
  const details = (
    <div className={classes.details}>
      <OpeningFacts opening={opening} />
      {shown.description && (
        <p className={classes.description} dir="auto">
          {shown.description}
        </p>
      )}
      <Link to={keepingEvent(APPLICATION.page, poster)}>{openings.all}</Link>
    </div>
  );
  return (
    <div className={classes.ownWords}>
      <FormPage
        copy={{ ...findWork, eyebrow, heading: shown.title, lead: '' }}
        icons={POINT_ICONS}
        details={details}
      >
        <SiteApplicationForm
          key={start.round}
          start={start}
          poster={poster}
          opening={opening}
          note={opening.open ? undefined : openings.closedMeanwhile}
        />
      </FormPage>
    </div>
  );
}
