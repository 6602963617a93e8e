import { Button, Menu } from '@mantine/core';
import { IconCheck, IconChevronDown } from '@tabler/icons-react';
import type { Tone } from '../../ui/notice.tsx';
import { DeskMenu } from '../parts/desk-menu.tsx';
import { Tag } from '../parts/tag.tsx';
import { capitalised } from '../wording.ts';

const TONES: Partial<Record<string, Tone>> = {
  new: 'accent',
  shortlisted: 'success',
  interview: 'success',
  hired: 'success',
  answered: 'success',
  rejected: 'danger',
};

export function StatusTag({ status }: { status: string }) {
  return <Tag tone={TONES[status]}>{capitalised(status)}</Tag>;
}

interface Props {
  label: string;
  statuses: readonly string[];
  current?: string;
  onChoose: (status: string) => void;
}

export function StatusMenu({ label, statuses, current, onChoose }: Props) {
  return (
    <DeskMenu
      button={
        <Button
          size="xs"
          fz="sm"
          rightSection={<IconChevronDown size={15} aria-hidden />}
          aria-keyshortcuts="s"
        >
          {label}
        </Button>
      }
    >
      {statuses.map((status) => (
        <Menu.Item
          key={status}
          rightSection={status === current && <IconCheck size={15} aria-hidden />}
          onClick={() => onChoose(status)}
        >
          {capitalised(status)}
        </Menu.Item>
      ))}
    </DeskMenu>
  );
}
