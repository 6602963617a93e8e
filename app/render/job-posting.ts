import type { PublicOpening } from '../../server/contract/openings/opening.ts';
import { escapeHtml } from '../../server/contract/html.ts';

/** Search engines read a posting's description as HTML. */
const asHtml = (text: string) => `<p>${escapeHtml(text).replaceAll('\n', '<br>')}</p>`;

/** schema.org's `JobPosting`. Pay is free text, which `baseSalary` cannot hold. */
export function jobPosting(opening: PublicOpening, url: string, employer: string) {
  const { openingId, title, description, pay, location, country, createdAt } = opening;
  const address = {
    '@type': 'PostalAddress',
    addressLocality: location || undefined,
    addressCountry: country ?? undefined,
  };
  return {
    '@context': 'https://schema.org',
    '@type': 'JobPosting',
    title,
    description: [description || title, pay].filter(Boolean).map(asHtml).join(''),
    datePosted: createdAt,
    url,
    directApply: true,
    identifier: { '@type': 'PropertyValue', name: employer, value: String(openingId) },
    hiringOrganization: { '@type': 'Organization', name: employer, sameAs: new URL(url).origin },
    jobLocation: location || country ? { '@type': 'Place', address } : undefined,
  };
}
