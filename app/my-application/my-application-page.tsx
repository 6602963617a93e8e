import { useDocumentTitle } from '@mantine/hooks';
import { Link, useParams } from 'react-router-dom';
import { isNotFound } from '../api/request.ts';
import { useMessages } from '../language/messages.ts';
import { Intro } from '../pages/parts/intro.tsx';
import { useMyApplication } from '../screening/use-my-application.ts';
import { buttonClass } from '../shell/button-class.ts';
import { ApplicationView } from './application-view.tsx';
import { describeFailure } from './describe-failure.ts';
import classes from './my-application.module.css';

function LinkedApplication({ token }: { token: string }) {
  const words = useMessages().applicant;
  const { application, setApplication, error, tryAgain } = useMyApplication(token);
  if (application) {
    return <ApplicationView token={token} application={application} onChange={setApplication} />;
  }
  if (!error) return <Intro level="page" heading={words.heading} lead={words.loading} />;
  return isNotFound(error) ? (
    <Intro level="page" heading={words.deadLink} lead={describeFailure(error)}>
      <Link to="/contact" className={buttonClass('primary')}>
        {words.writeToUs}
      </Link>
    </Intro>
  ) : (
    <Intro level="page" heading={words.heading} lead={describeFailure(error)}>
      <button type="button" className={buttonClass('primary')} onClick={tryAgain}>
        {words.tryAgain}
      </button>
    </Intro>
  );
}

/** Where the link in the receipt leads. Mail scanners open it too, so opening changes nothing. */
export default function MyApplicationPage() {
  useDocumentTitle(useMessages().applicant.title);
  const token = (useParams()['*'] ?? '').toLowerCase().replace(/\W+$/, '');
  return (
    <div className={`container ${classes.page}`}>
      <LinkedApplication key={token} token={token} />
    </div>
  );
}
