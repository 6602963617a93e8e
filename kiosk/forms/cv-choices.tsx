import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CvField } from '../../app/forms/cv-field.tsx';
import type { Cv } from '../../app/forms/use-cv.ts';
import { Notice } from '../../app/ui/notice.tsx';
import { CheckboxChip } from '../layout/chips.tsx';
import type { CvOptions } from './cv-options.ts';

interface CvChoicesProps {
  options: CvOptions;
  cv: Cv;
  optional: boolean;
  error: ReactNode;
  /** How many photos the CV is made of. Zero unless it came from the camera. */
  pageCount: number;
  toFollow: boolean;
  hasSetAside: boolean;
  onCamera: () => void;
  onToFollow: (chosen: boolean) => void;
}

export function CvChoices(props: CvChoicesProps) {
  const { options, cv, optional, error, pageCount, toFollow } = props;
  return (
    <Stack gap="xs">
      {options.file ? (
        <CvField cv={cv} error={error} size="lg" optional={optional} />
      ) : (
        <>
          <Text component="h2" size="lg" fw={600} ff="text" lts="normal">
            {optional ? 'Your CV (optional)' : 'Your CV'}
          </Text>
          {Boolean(error) && <Notice tone="danger" title="Please add your CV." />}
          {pageCount > 0 && !toFollow && (
            <Notice
              tone="success"
              title={`${pageCount} ${pageCount > 1 ? 'pages' : 'page'} added`}
            />
          )}
        </>
      )}
      <Group gap="sm" grow preventGrowOverflow={false}>
        {options.camera && (
          <Button leftSection={<IconCamera aria-hidden />} data-path="cv" onClick={props.onCamera}>
            {pageCount > 0 ? 'Review the photos' : 'Photograph a paper CV'}
          </Button>
        )}
        {options.toFollow && (
          <CheckboxChip label="CV to follow" checked={toFollow} onChange={props.onToFollow} />
        )}
      </Group>
      {toFollow && (
        <Notice title="A QR code takes the place of the CV.">
          <p>Scan it after this step, and send the CV from your own device.</p>
          {props.hasSetAside && (
            <p>The CV that you added here is not sent, unless you untick this.</p>
          )}
        </Notice>
      )}
    </Stack>
  );
}
