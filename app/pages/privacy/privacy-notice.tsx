import { use } from 'react';
import { useMessages } from '../../language/messages.ts';
import { PageDataContext } from '../../shell/page-data.ts';
import { useIdentity } from '../../shell/use-identity.ts';
import { NoticeSection, type Section } from './notice-section.tsx';

/** The whole notice below its title. It has no link and needs no network, so a kiosk can show it. */
export function PrivacyNotice() {
  const { sections: all } = useMessages().privacy;
  const { responsible, recipients, erasure } = all;
  const { name, legalName, address, privacyContact, privacyText, bookingUrl } = useIdentity();
  const { calls, demo, email, destinations, errorReports, retentionDays } =
    use(PageDataContext).services ?? {};

  const sections: (Section | undefined)[] = [
    {
      heading: responsible.heading,
      paragraphs: [
        responsible.who({ name: legalName || name }),
        address,
        privacyContact && responsible.contact({ contact: privacyContact }),
      ],
    },
    all.kept,
    all.device,
    all.fair,
    calls && all.calls,
    all.decisions,
    demo && all.demo,
    {
      heading: recipients.heading,
      paragraphs: [
        destinations && recipients.destinations,
        email && recipients.email,
        errorReports && recipients.errorReports,
        bookingUrl && recipients.booking,
      ],
    },
    {
      heading: erasure.heading,
      paragraphs: [
        retentionDays ? erasure.afterDays({ days: retentionDays }) : erasure.byStaff,
        email && erasure.receiptLink,
        erasure.rights,
        erasure.removes,
        calls && erasure.platformCopy,
        calls && erasure.stops,
      ],
    },
    { heading: all.added.heading, paragraphs: [privacyText] },
  ];
  return sections.map((section) => section && <NoticeSection key={section.heading} {...section} />);
}
