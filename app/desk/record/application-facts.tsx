import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  APPLICATION_FIELDS,
  DETAIL_NAMES,
  type DetailName,
} from '../../../server/contract/application-fields.ts';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { linkedinUrl } from '../../../server/contract/typed-text.ts';
import type { Fact } from '../parts/facts.tsx';
import { Time } from '../parts/time.tsx';

/** The details that are more than plain text. */
const LINKS: Partial<Record<DetailName, (application: Application) => ReactNode>> = {
  phone: ({ phone, phoneE164 }) => (
    <a href={`tel:${phoneE164 ?? phone.replace(/[^\d+]/g, '')}`}>{phone}</a>
  ),
  linkedin({ linkedin }) {
    const url = linkedin && linkedinUrl(linkedin);
    return (
      url && (
        <a href={url} target="_blank" rel="noreferrer">
          {linkedin}
        </a>
      )
    );
  },
};

/** Every record shows its name and email already. */
const OWN_DETAILS = DETAIL_NAMES.filter((name) => name !== 'name' && name !== 'email');

export function applicationFacts(application: Application): Fact[] {
  const details = OWN_DETAILS.map((name): Fact => [
    APPLICATION_FIELDS[name].label,
    LINKS[name]?.(application) ?? application[name],
  ]);
  const { callConsent, opening } = application;
  const consent = callConsent && (
    <details>
      <Text component="summary" inherit c="var(--success)" fw={600}>
        Consent given
      </Text>
      <q>{callConsent.text}</q>
      <Text inherit c="dimmed">
        <Time at={callConsent.at} />
      </Text>
    </details>
  );
  return [
    ...details,
    ['Opening', opening && <Link to={`/desk/openings/${opening.openingId}`}>{opening.title}</Link>],
    ['AI call', consent ?? 'No consent given'],
  ];
}
