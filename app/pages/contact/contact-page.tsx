import { IconFileText, IconShieldLock, IconUsers } from '@tabler/icons-react';
import { SiteContactForm } from '../../forms/site-contact-form.tsx';
import { useMessages } from '../../language/messages.ts';
import { FormPage } from '../parts/form-page.tsx';
import { useBrowserValue } from '../../shell/use-browser-value.ts';

/** While no booking link is set, Book a Demo redirects here. Its address for that is a promise. */
function cameByBookDemo(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return Boolean(load?.redirectCount) && load?.name === location.href;
}

export default function ContactPage() {
  const { contact } = useMessages();
  const isForDemo = useBrowserValue(cameByBookDemo, false);
  return (
    <FormPage
      copy={isForDemo ? { ...contact, ...contact.forDemo } : contact}
      icons={[IconUsers, IconFileText, IconShieldLock]}
    >
      <SiteContactForm />
    </FormPage>
  );
}
