import { Button, Group, Text } from '@mantine/core';
import { useState } from 'react';
import { QrCode } from '../../../app/cv-link/qr-code.tsx';
import { Card } from '../../../app/ui/card.tsx';
import { Dialog } from '../../../app/ui/dialog.tsx';
import { ListItem } from '../../../app/ui/list.tsx';
import { ExpandableList } from '../../layout/expandable-list.tsx';
import type { RecentApplicant } from './recent-applicants.ts';

interface ApplicantsCardProps {
  applicants: RecentApplicant[];
  onNote: (applicant: RecentApplicant) => void;
}

export function ApplicantsCard({ applicants, onNote }: ApplicantsCardProps) {
  const [shown, setShown] = useState<RecentApplicant>();
  const hideLink = () => setShown(undefined);

  function rowFor(applicant: RecentApplicant) {
    const { key, title, details, cvLink, hasNote, note } = applicant;
    const detail = (
      <>
        <p>{details}</p>
        {note?.rating && (
          <Text inherit c="var(--text)" fw={500}>
            Rated {note.rating} of 5
          </Text>
        )}
      </>
    );
    return (
      <ListItem key={key} title={title} titleAs="h3" detail={detail}>
        <Group gap="xs" ml="auto">
          {cvLink && (
            <Button size="md" onClick={() => setShown(applicant)}>
              Show QR
            </Button>
          )}
          <Button size="md" onClick={() => onNote(applicant)}>
            {note ? 'Change note' : hasNote ? 'Replace note' : 'Add note'}
          </Button>
        </Group>
      </ListItem>
    );
  }

  return (
    <Card title="Recent applicants">
      {applicants.length === 0 ? (
        <Text c="dimmed">Once someone applies, you can rate them here and add a note.</Text>
      ) : (
        <ExpandableList limit={4}>{applicants.map(rowFor)}</ExpandableList>
      )}
      {shown?.cvLink && (
        <Dialog title="Scan to send your CV" onClose={hideLink}>
          <p>{shown.details}</p>
          <QrCode text={shown.cvLink} label="QR code of the CV upload link" />
          <Button onClick={hideLink}>Close</Button>
        </Dialog>
      )}
    </Card>
  );
}
