import { Box, Button, Group } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import {
  chooseCv,
  discardCv,
  listCvs,
  type HeldCv,
} from '../../../server/contract/events/desk-cvs.ts';
import { QrCode } from '../../cv-link/qr-code.tsx';
import { Card } from '../../ui/card.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Tag } from '../parts/tag.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';
import { CvLink, CvSizeAndTime } from './cv-download.tsx';
import { publicAddress } from './public-address.ts';

function ExtraCvActions({ cv }: { cv: HeldCv }) {
  const params = { id: cv.cvId };
  const choose = useMutation({
    mutationFn: () => write(chooseCv, { params }),
    meta: { failureTitle: 'The CV was not changed' },
  });
  const [isDiscarding, setDiscarding] = useState(false);
  return (
    <Group gap="xs">
      <Button
        size="xs"
        variant="default"
        loading={choose.isPending}
        onClick={() => choose.mutate()}
      >
        Use this one
      </Button>
      <Button size="xs" variant="default" onClick={() => setDiscarding(true)}>
        Discard
      </Button>
      {isDiscarding && (
        <ConfirmDialog
          title="Discard this file?"
          confirmLabel="Discard file"
          onConfirm={() => write(discardCv, { params })}
          onClose={() => setDiscarding(false)}
        >
          <bdi>{cv.name}</bdi> is erased for good. The application and the CV in use stay.
        </ConfirmDialog>
      )}
    </Group>
  );
}

function UploadLink({ url }: { url: string }) {
  return (
    <Card
      title="Ask for their CV"
      description="This is the link that the kiosk showed. Send it to the applicant, or let them scan it."
    >
      <CopyField label="CV upload link" value={url} />
      <Box w="11rem">
        <QrCode text={url} label="QR code of the CV upload link" />
      </Box>
    </Card>
  );
}

/** Shows only on an application that has no CV yet, or has been sent more than one. */
export default function ExtraCvsPanel({ applicationId }: { applicationId: number }) {
  const { data } = useOperation(listCvs, { params: { id: applicationId } }, OCCASIONAL);
  const cvs = data?.items ?? [];
  if (cvs.length === 0 && data?.uploadUrl)
    return <UploadLink url={publicAddress(data.uploadUrl)} />;
  if (cvs.length < 2) return null;
  return (
    <Card
      title={`${cvs.length} CVs were sent`}
      description="Others in the queue could see this applicant’s upload link. Open each file, and use the one that is theirs."
    >
      <List>
        {cvs.map((cv) => (
          <ListItem key={cv.cvId} title={<CvLink cv={cv} />} detail={<CvSizeAndTime cv={cv} />}>
            {cv.isCurrent ? <Tag tone="success">In use</Tag> : <ExtraCvActions cv={cv} />}
          </ListItem>
        ))}
      </List>
    </Card>
  );
}
