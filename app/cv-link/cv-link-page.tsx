import { useDocumentTitle } from '@mantine/hooks';
import { IconCheck } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { checkCvLink, readCvLink, uploadLinkedCv } from '../../server/contract/events/cv-link.ts';
import { referenceFor } from '../../server/contract/reference.ts';
import { isNotFound, request, type Output } from '../api/request.ts';
import { useMessages } from '../language/messages.ts';
import { Intro } from '../pages/parts/intro.tsx';
import { buttonClass } from '../shell/button-class.ts';
import { takeFocus } from '../shell/take-focus.ts';
import classes from './cv-link.module.css';
import { UploadForm } from './upload-form.tsx';

type Arrival = Output<typeof uploadLinkedCv>;

function InvalidLink() {
  const { cvLink } = useMessages();
  return (
    <Intro level="page" heading={cvLink.invalid} lead={cvLink.invalidLead}>
      <Link to="/contact" className={buttonClass('primary')}>
        {cvLink.write}
      </Link>
    </Intro>
  );
}

function ClosedLink() {
  const { cvLink } = useMessages();
  return (
    <div role="alert">
      <Intro level="page" heading={cvLink.closed} lead={cvLink.closedLead}>
        <Link to="/find-work" className={buttonClass('primary')}>
          {cvLink.applyAgain}
        </Link>
      </Intro>
    </div>
  );
}

function Arrived({ arrival, onAgain }: { arrival: Arrival; onAgain: () => void }) {
  const { cvLink } = useMessages();
  return (
    <div className={classes.arrived}>
      <IconCheck size={64} aria-hidden />
      <h2 ref={takeFocus} tabIndex={-1}>
        {cvLink.arrived}
      </h2>
      <p>{arrival.isFurther ? cvLink.further : cvLink.attached}</p>
      <button type="button" className={buttonClass('secondary', 'small')} onClick={onAgain}>
        {cvLink.again}
      </button>
    </div>
  );
}

function LinkedUpload({ link }: { link: string }) {
  const { cvLink, forms } = useMessages();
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
        eyebrow={cvLink.reference({ reference: referenceFor(claim.key) })}
        heading={cvLink.heading}
        lead={cvLink.lead}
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
        <Link to="/privacy">{forms.privacyLink}</Link>
      </p>
    </>
  );
}

/** Where a kiosk's "CV to follow" code leads. Anyone may have scanned it, so it names nobody. */
export default function CvLinkPage() {
  useDocumentTitle(useMessages().cvLink.title);
  // A link that was pasted into a message often comes back with its sentence's last stop.
  const link = (useParams()['*'] ?? '').toLowerCase().replace(/\W+$/, '');
  return (
    <div className={`container ${classes.page}`}>
      <LinkedUpload key={link} link={link} />
    </div>
  );
}
