import { useDocumentTitle } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { getMyApplication } from '../../server/contract/follow-up/applicant-operations.ts';
import { brand } from '../content.ts';
import { Intro } from '../pages/parts/intro.tsx';
import { buttonClass } from '../shell/button-class.ts';
import { ApplicationView } from './application-view.tsx';
import { ask, type Answer } from './link-api.ts';
import classes from './my-application.module.css';

function LinkedApplication({ token }: { token: string }) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    if (!answer) void ask(getMyApplication, token).then(setAnswer);
  }, [answer, token]);

  if (!answer) return <Intro level="page" heading="Your application" lead="Loading…" />;
  if (answer.ok) return <ApplicationView token={token} loaded={answer.application} />;
  return answer.isDead ? (
    <Intro level="page" heading="This link does not open" lead={answer.message}>
      <Link to="/contact" className={buttonClass('primary')}>
        Write to us
      </Link>
    </Intro>
  ) : (
    <Intro level="page" heading="Your application" lead={answer.message}>
      <button type="button" className={buttonClass('primary')} onClick={() => setAnswer(undefined)}>
        Try again
      </button>
    </Intro>
  );
}

/** Where the link in the receipt leads. Mail scanners open it too, so opening changes nothing. */
export default function MyApplicationPage() {
  useDocumentTitle(`Your application · ${brand.name}`);
  const token = (useParams()['*'] ?? '').toLowerCase().replace(/\W+$/, '');
  return (
    <div className={`container ${classes.page}`}>
      <LinkedApplication key={token} token={token} />
    </div>
  );
}
