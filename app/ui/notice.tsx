import '@mantine/core/styles/Alert.layer.css';
import { Alert } from '@mantine/core';
import { IconAlertTriangle, IconCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import classes from './notice.module.css';

export type Tone = 'neutral' | 'accent' | 'success' | 'danger';

const ICONS = {
  neutral: IconInfoCircle,
  accent: IconInfoCircle,
  success: IconCheck,
  danger: IconAlertTriangle,
};

interface NoticeProps {
  /** `danger` is announced at once, so use it for what just went wrong. */
  tone?: Tone;
  /** A notice with a title also has an icon. */
  title?: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'accent', title, action, children }: NoticeProps) {
  const Icon = ICONS[tone];
  const politeRole = title ? 'status' : 'note';
  return (
    <Alert
      classNames={classes}
      data-tone={tone}
      role={tone === 'danger' ? 'alert' : politeRole}
      icon={title && <Icon size="1.5em" aria-hidden />}
    >
      <div>
        {/* Alert's own `title` would also be its name, and so be read out twice. */}
        {title && <strong className={classes.title}>{title}</strong>}
        {children}
      </div>
      {action}
    </Alert>
  );
}
