import { useState } from 'react';
import { QrCode } from '../../../app/cv-link/qr-code.tsx';
import { Button } from '../../layout/button.tsx';
import { Card } from '../../layout/card.tsx';
import { Dialog } from '../../layout/dialog.tsx';
import layout from '../../layout/layout.module.css';
import { Row, Rows } from '../../layout/rows.tsx';
import type { RecentApplicant } from './recent-applicants.ts';

interface ApplicantsCardProps {
  applicants: RecentApplicant[];
  onNote: (applicant: RecentApplicant) => void;
}

export function ApplicantsCard({ applicants, onNote }: ApplicantsCardProps) {
  const [shownLink, setShownLink] = useState<string>();
  const hideLink = () => setShownLink(undefined);

  function rowFor(applicant: RecentApplicant) {
    const { key, title, details, cvLink, hasNote, note } = applicant;
    const actions = (
      <>
        {cvLink && <Button onClick={() => setShownLink(cvLink)}>Show QR</Button>}
        <Button onClick={() => onNote(applicant)}>{hasNote ? 'Change note' : 'Add note'}</Button>
      </>
    );
    return (
      <Row key={key} title={title} actions={actions}>
        <p>{details}</p>
        {note?.rating && <strong>Rated {note.rating} of 5</strong>}
      </Row>
    );
  }

  return (
    <Card title="Recent applicants">
      {applicants.length === 0 ? (
        <p className={layout.muted}>Once someone applies, you can rate them here and add a note.</p>
      ) : (
        <Rows limit={4}>{applicants.map(rowFor)}</Rows>
      )}
      {shownLink && (
        <Dialog title="Scan to send your CV" onDismiss={hideLink}>
          <QrCode text={shownLink} label="QR code of the CV upload link" />
          <Button onClick={hideLink}>Close</Button>
        </Dialog>
      )}
    </Card>
  );
}
