import '@mantine/core/styles/Chip.layer.css';
import classes from './chip.module.css';

/** Props for a Mantine `Chip` that is a target for a finger, and wraps a long label. */
export const CHIP_LOOK = {
  variant: 'filled',
  icon: null,
  radius: '1.6rem',
  classNames: classes,
} as const;
