import { IconMessages, IconSend, IconUserCheck } from '@tabler/icons-react';
import { SiteApplicationForm } from '../../forms/site-application-form.tsx';
import type { FormStart } from '../../forms/use-form-start.ts';
import { useMessages } from '../../language/messages.ts';
import { FormPage } from '../parts/form-page.tsx';
import { OpeningList, type Offering } from './opening-list.tsx';
import { useTitle } from './use-title.ts';

export const POINT_ICONS = [IconSend, IconMessages, IconUserCheck];

export function GeneralPage({ start, ...offering }: Offering & { start: FormStart }) {
  const { findWork, openings, titles } = useMessages();
  useTitle(titles.findWork.title);
  const hasOpenings = offering.others.length > 0;
  return (
    <FormPage
      copy={findWork}
      icons={POINT_ICONS}
      details={<OpeningList heading={openings.list} {...offering} />}
    >
      <SiteApplicationForm
        key={start.round}
        start={start}
        poster={offering.poster}
        note={hasOpenings ? openings.generalForm : undefined}
      />
    </FormPage>
  );
}
