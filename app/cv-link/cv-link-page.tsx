import { useDocumentTitle } from '@mantine/hooks';
import { IconCheck } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { checkCvLink, readCvLink, uploadLinkedCv } from '../../server/contract/events/cv-link.ts';
import { referenceFor } from '../../server/contract/reference.ts';
import { isNotFound, request, type Output } from '../api/request.ts';
import { messages } from '../language/messages.ts';
import { Intro } from '../pages/parts/intro.tsx';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import { useIdentity } from '../shell/use-identity.ts';
import classes from './cv-link.module.css';
import { UploadForm } from './upload-form.tsx';

type Arrival = Output<typeof uploadLinkedCv>;

function InvalidLink() {
  return (
    <Intro
      level="page"
      heading="This link is not valid"
      lead="Scan the code again, or check that all of the address was copied. If that does not help, write to us with your reference."
    >
      <Link to="/contact" className={buttonClass('primary')}>
        Write to us
      </Link>
    </Intro>
  );
}

function ClosedLink() {
  return (
    <div role="alert">
      <Intro
        level="page"
        heading="This link is closed"
        lead="We hold no application for it any more, so a CV sent here is not kept. You are welcome to apply again."
      >
        <Link to="/find-work" className={buttonClass('primary')}>
          Apply again
        </Link>
      </Intro>
    </div>
  );
}

function Arrived({ arrival, onAgain }: { arrival: Arrival; onAgain: () => void }) {
  return (
    <div className={classes.arrived}>
      <IconCheck size={64} aria-hidden />
      <h2 ref={takeFocus} tabIndex={-1}>
        Your CV has arrived
      </h2>
      <p>
        {arrival.isFurther
          ? 'A different file came through this link before. Our recruiters will see both, and choose.'
          : 'It goes with the application that you made at our stand. You can close this page.'}
      </p>
      <button type="button" className={buttonClass('secondary', 'small')} onClick={onAgain}>
        Send a different file
      </button>
    </div>
  );
}

function LinkedUpload({ link }: { link: string }) {
  const [isInvalid, setInvalid] = useState(false);
  const [isErased, setErased] = useState(false);
  const [arrival, setArrival] = useState<Arrival>();
  useEffect(() => {
    // Only our server can say that a link is invalid: with no signal, it may well be good.
    request(checkCvLink, { params: { link } }).then(
      (checked) => setErased(checked.isErased === true),
      (error: unknown) => setInvalid(isNotFound(error)),
    );
  }, [link]);

  const claim = readCvLink(link);
  if (!claim || isInvalid) return <InvalidLink />;
  if (isErased || arrival?.isErased) return <ClosedLink />;
  return (
    <>
      <Intro
        level="page"
        eyebrow={`Reference ${referenceFor(claim.key)}`}
        heading="Add your CV"
        lead="Good to meet you. Send it now, or keep this address and send it later from any device."
      />
      <div className={classes.card}>
        {arrival ? (
          <Arrived arrival={arrival} onAgain={() => setArrival(undefined)} />
        ) : (
          <UploadForm
            upload={(input) =>
              request(uploadLinkedCv, { ...input, params: { link } }).then(setArrival)
            }
          />
        )}
      </div>
      <p className={classes.privacy}>
        <Link to="/privacy">{messages().forms.privacyLink}</Link>
      </p>
    </>
  );
}

/** Where a kiosk's "CV to follow" code leads. Anyone may have scanned it, so it names nobody. */
export default function CvLinkPage() {
  useDocumentTitle(`Add your CV · ${useIdentity().name}`);
  // A link that was pasted into a message often comes back with its sentence's last stop.
  const link = (useParams()['*'] ?? '').toLowerCase().replace(/\W+$/, '');
  return (
    <div className={`container ${classes.page}`}>
      <LinkedUpload key={link} link={link} />
    </div>
  );
}
