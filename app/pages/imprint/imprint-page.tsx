import { useMessages } from '../../language/messages.ts';
import { useIdentity } from '../../shell/use-identity.ts';
import { Intro } from '../parts/intro.tsx';
import { NoticeSection } from '../privacy/notice-section.tsx';
import classes from '../privacy/privacy-page.module.css';

export default function ImprintPage() {
  const { name, legalName, address, imprint } = useIdentity();
  return (
    <article className={`container ${classes.page}`}>
      <Intro level="page" heading={useMessages().shell.footer.imprint} />
      <NoticeSection heading={legalName || name} paragraphs={[address, imprint]} />
    </article>
  );
}
