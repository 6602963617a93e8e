import { Link } from 'react-router-dom';
import { useMessages } from '../../language/messages.ts';
import { buttonClass } from '../../shell/button-class.ts';
import { Intro } from '../parts/intro.tsx';
import { PrivacyNotice } from './privacy-notice.tsx';
import classes from './privacy-page.module.css';

export default function PrivacyPage() {
  const { privacy } = useMessages();
  return (
    <article className={`container ${classes.page}`}>
      <Intro level="page" eyebrow={privacy.eyebrow} heading={privacy.heading} lead={privacy.lead}>
        <Link to="/contact" className={buttonClass('secondary')}>
          {privacy.action}
        </Link>
      </Intro>
      <PrivacyNotice />
    </article>
  );
}
