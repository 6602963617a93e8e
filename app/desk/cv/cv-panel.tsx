import { Button } from '@mantine/core';
import { IconDownload, IconExternalLink, IconFileTime } from '@tabler/icons-react';
import { downloadCv, viewCv } from '../../../server/contract/desk/inbox.ts';
import type { Application } from '../../../server/contract/desk/inbox-records.ts';
import { formatSize } from '../../../server/contract/format-size.ts';
import { urlOf } from '../../api/url-of.ts';
import { Card } from '../../ui/card.tsx';
import { EmptyState } from '../parts/empty-state.tsx';
import { CvBody } from './cv-body.tsx';

export function CvPanel({
  application: { applicationId: id, cv, cvFormat },
}: {
  application: Application;
}) {
  if (!cv) {
    return (
      <Card title="CV">
        <EmptyState icon={IconFileTime} title="CV to follow">
          They applied at a tablet without one. It appears here when they send it from their own
          phone or computer.
        </EmptyState>
      </Card>
    );
  }
  const params = { id };
  const pdfUrl = cvFormat === 'pdf' ? urlOf(viewCv, { params }) : null;
  const link = { component: 'a', variant: 'default', size: 'xs' } as const;
  return (
    <Card
      title="CV"
      description={
        <>
          <bdi>{cv.name}</bdi> · {formatSize(cv.size)}
        </>
      }
      actions={
        <>
          {pdfUrl && (
            <Button
              {...link}
              href={pdfUrl}
              target="_blank"
              leftSection={<IconExternalLink size={15} aria-hidden />}
            >
              Open
            </Button>
          )}
          <Button
            {...link}
            href={urlOf(downloadCv, { params })}
            download
            aria-keyshortcuts="d"
            leftSection={<IconDownload size={15} aria-hidden />}
          >
            Download
          </Button>
        </>
      }
    >
      <CvBody key={cv.sha256} id={id} sha256={cv.sha256} isPdf={pdfUrl !== null} />
    </Card>
  );
}
