import { Navigate, useLocation } from 'react-router-dom';
import { openingPathOf, type PublicOpening } from '../../../server/contract/openings/opening.ts';
import { translated } from '../../../server/contract/openings/translated.ts';
import { openingSlugIn } from '../../../server/contract/paths.ts';
import { APPLICATION } from '../../forms/kinds.ts';
import { useFormStart } from '../../forms/use-form-start.ts';
import { usePosterEvent } from '../../forms/use-poster-event.ts';
import { useMessages } from '../../language/messages.ts';
import { GeneralPage } from './general-page.tsx';
import { MissingOpening } from './no-form-pages.tsx';
import { OpeningPage } from './opening-page.tsx';
import { useOpenings } from './use-openings.ts';

/** Find Work, and each opening's page under it. */
export default function FindWorkPage() {
  const slug = openingSlugIn(useLocation().pathname);
  return <PageAt key={slug} slug={slug} />;
}

function PageAt({ slug }: { slug?: string }) {
  const { search } = useLocation();
  const start = useFormStart(APPLICATION);
  const poster = usePosterEvent(start);
  const { locale } = useMessages();
  const inLanguage = (opening: PublicOpening) => translated(opening, locale);
  const known = useOpenings().map(inLanguage);

  // A saved application is corrected in the form that it was typed into.
  const entry = start.correcting?.entry;
  const corrected = known.find(({ openingId }) => openingId === Number(entry?.fields.openingId));
  if (entry && corrected?.slug !== slug) {
    const pathname = corrected ? openingPathOf(corrected) : APPLICATION.page;
    return <Navigate replace to={{ pathname, search }} state={{ correct: entry.key }} />;
  }

  const offered = poster.event?.offer?.openings.map(inLanguage) ?? [];
  const listed = offered.length > 0 ? offered : known.filter(({ open }) => open);
  const others = entry ? [] : listed.filter((opening) => opening.slug !== slug);
  if (slug === undefined) return <GeneralPage start={start} poster={poster} others={others} />;

  const opening = known.find((one) => one.slug === slug);
  if (!opening) return <MissingOpening slug={slug} poster={poster} others={others} />;
  return <OpeningPage opening={opening} start={start} poster={poster} others={others} />;
}
