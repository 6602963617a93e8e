import { IconArrowRight, IconCash, IconMapPin } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { openingPathOf, type PublicOpening } from '../../../server/contract/openings/opening.ts';
import { translated } from '../../../server/contract/openings/translated.ts';
import type { Poster } from '../../forms/use-poster-event.ts';
import { useMessages } from '../../language/messages.ts';
import classes from './openings.module.css';

export interface Offering {
  poster: Poster;
  /** The open positions to offer, without the page's own. */
  others: PublicOpening[];
}

/** For a link that is copied or opened in a new tab. This tab remembers the event by itself. */
export const keepingEvent = (path: string, { event }: Poster) =>
  event ? `${path}?event=${event.eventId}` : path;

export function OpeningFacts({ opening }: { opening: PublicOpening }) {
  const { openings, locale } = useMessages();
  const { location, pay } = translated(opening, locale);
  const facts = [
    { Icon: IconMapPin, label: openings.place, text: location },
    { Icon: IconCash, label: openings.pay, text: pay },
  ].filter(({ text }) => text);
  if (facts.length === 0) return null;
  return (
    <p className={classes.facts}>
      {facts.map(({ Icon, label, text }) => (
        <span key={label}>
          <Icon size="1.15em" aria-label={label} />
          <bdi>{text}</bdi>
        </span>
      ))}
    </p>
  );
}

export function OpeningList({ heading, others, poster }: Offering & { heading: string }) {
  const { locale } = useMessages();
  if (others.length === 0) return null;
  return (
    <section className={classes.list} aria-label={heading}>
      <h2>{heading}</h2>
      <ul>
        {others.map((opening) => (
          <li key={opening.slug}>
            <div>
              <Link to={keepingEvent(openingPathOf(opening), poster)} dir="auto">
                {translated(opening, locale).title}
              </Link>
              <OpeningFacts opening={opening} />
            </div>
            <IconArrowRight aria-hidden />
          </li>
        ))}
      </ul>
    </section>
  );
}
