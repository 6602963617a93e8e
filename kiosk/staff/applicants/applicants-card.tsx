import { Button } from '../../layout/button.tsx';
import { Card } from '../../layout/card.tsx';
import layout from '../../layout/layout.module.css';
import { Row, Rows } from '../../layout/rows.tsx';
import type { RecentApplicant } from './recent-applicants.ts';

interface ApplicantsCardProps {
  applicants: RecentApplicant[];
  onNote: (applicant: RecentApplicant) => void;
}

export function ApplicantsCard({ applicants, onNote }: ApplicantsCardProps) {
  return (
    <Card title="Recent applicants">
      {applicants.length === 0 ? (
        <p className={layout.muted}>Once someone applies, you can rate them here and add a note.</p>
      ) : (
        <Rows limit={4}>
          {applicants.map((applicant) => {
            const { key, title, details, hasNote, note } = applicant;
            const button = (
              <Button onClick={() => onNote(applicant)}>
                {hasNote ? 'Change note' : 'Add note'}
              </Button>
            );
            return (
              <Row key={key} title={title} actions={button}>
                <p>{details}</p>
                {note?.rating && <strong>Rated {note.rating} of 5</strong>}
              </Row>
            );
          })}
        </Rows>
      )}
    </Card>
  );
}
