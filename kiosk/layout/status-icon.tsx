import { ThemeIcon } from '@mantine/core';
import { IconAlertTriangle, IconCheck, IconClock, IconX } from '@tabler/icons-react';

const LOOKS = {
  good: { Icon: IconCheck, c: 'var(--success)', bg: 'var(--success-soft)' },
  pending: { Icon: IconClock, c: 'var(--text-muted)', bg: 'var(--surface-sunken)' },
  warning: { Icon: IconAlertTriangle, c: 'var(--accent-text)', bg: 'var(--accent-soft)' },
  bad: { Icon: IconX, c: 'var(--danger)', bg: 'var(--danger-soft)' },
};

export function StatusIcon({ status, label }: { status: keyof typeof LOOKS; label: string }) {
  const { Icon, ...colors } = LOOKS[status];
  return (
    <ThemeIcon size="2rem" radius="xl" style={{ alignSelf: 'start' }} {...colors}>
      <Icon size="1.25rem" aria-hidden />
      <span className="visually-hidden">{label}</span>
    </ThemeIcon>
  );
}
