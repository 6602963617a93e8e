import { Link } from 'react-router-dom';
import { useMessages } from '../../language/messages.ts';
import { buttonClass } from '../../shell/button-class.ts';
import { Intro } from '../parts/intro.tsx';
import { Rings } from '../parts/rings.tsx';
import classes from './not-found-page.module.css';

export default function NotFoundPage() {
  const { notFound } = useMessages();
  return (
    <div className={`container ${classes.page}`}>
      <Intro level="page" heading={notFound.heading} lead={notFound.lead}>
        <Link to="/" className={buttonClass('primary')}>
          {notFound.action}
        </Link>
      </Intro>
      <div className={classes.code} aria-hidden="true">
        <Rings />
        404
      </div>
    </div>
  );
}
