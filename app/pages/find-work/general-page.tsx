import { IconMessages, IconSend, IconUserCheck } from '@tabler/icons-react';
import { findWork } from '../../content.ts';
import { SiteApplicationForm } from '../../forms/site-application-form.tsx';
import type { FormStart } from '../../forms/use-form-start.ts';
import { FormPage } from '../parts/form-page.tsx';
import { OpeningList, type Offering } from './opening-list.tsx';
import { findWorkCopy, openingsCopy } from './openings-copy.ts';
import { useTitle } from './use-title.ts';

export const POINT_ICONS = [IconSend, IconMessages, IconUserCheck];

export function GeneralPage({ start, ...offering }: Offering & { start: FormStart }) {
  useTitle(findWork.title);
  const hasOpenings = offering.others.length > 0;
  return (
    <FormPage
      copy={findWorkCopy}
      icons={POINT_ICONS}
      details={<OpeningList heading={openingsCopy.list} {...offering} />}
    >
      <SiteApplicationForm
        key={start.round}
        start={start}
        poster={offering.poster}
        note={hasOpenings ? openingsCopy.generalForm : undefined}
      />
    </FormPage>
  );
}
