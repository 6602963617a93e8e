import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Tone } from '../../ui/notice.tsx';

const COLORS = {
  neutral: { c: 'dimmed', bg: 'var(--surface-sunken)', bd: '1px solid var(--line)' },
  accent: { c: 'var(--accent-text)', bg: 'var(--accent-soft)' },
  success: { c: 'var(--success)', bg: 'var(--success-soft)' },
  danger: { c: 'var(--danger)', bg: 'var(--danger-soft)' },
};

interface Props {
  tone?: Tone;
  isLarge?: boolean;
  children: ReactNode;
}

export function Tag({ tone = 'neutral', isLarge, children }: Props) {
  const size = isLarge ? { size: 'lg', fz: 'sm' } : { px: 7, fz: 'xs' };
  return (
    <Badge component="span" flex="none" fw={600} lts={0} tt="none" {...size} {...COLORS[tone]}>
      {children}
    </Badge>
  );
}
