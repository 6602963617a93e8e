import { Button, Group, Stack, Text } from '@mantine/core';
import { IconCamera } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { CvField } from '../../app/forms/cv-field.tsx';
import type { Cv } from '../../app/forms/use-cv.ts';
import { useMessages } from '../../app/language/messages.ts';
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
  const words = useMessages().kiosk.cv;
  const { options, cv, optional, error, pageCount, toFollow } = props;
  return (
    <Stack gap="xs">
      {options.file ? (
        <CvField cv={cv} error={error} size="lg" optional={optional} />
      ) : (
        <>
          <Text component="h2" size="lg" fw={600} ff="text" lts="normal">
            {optional ? words.optionalHeading : words.heading}
          </Text>
          {Boolean(error) && <Notice tone="danger" title={words.missing} />}
          {pageCount > 0 && !toFollow && (
            <Notice tone="success" title={words.pagesAdded({ count: pageCount })} />
          )}
        </>
      )}
      <Group gap="sm" grow preventGrowOverflow={false}>
        {options.camera && (
          <Button leftSection={<IconCamera aria-hidden />} data-path="cv" onClick={props.onCamera}>
            {pageCount > 0 ? words.review : words.photograph}
          </Button>
        )}
        {options.toFollow && (
          <CheckboxChip label={words.toFollow} checked={toFollow} onChange={props.onToFollow} />
        )}
      </Group>
      {toFollow && (
        <Notice title={words.codeInstead}>
          <p>{words.scanLater}</p>
          {props.hasSetAside && <p>{words.setAside}</p>}
        </Notice>
      )}
    </Stack>
  );
}
