import type { TablerIcon } from '@tabler/icons-react';
import classes from './points.module.css';

interface PointsProps {
  points: readonly { title: string; text: string }[];
  /** In the order of `points`. */
  icons: TablerIcon[];
}

export function Points({ points, icons }: PointsProps) {
  return (
    <ul className={classes.points}>
      {points.map(({ title, text }, index) => {
        const Icon = icons[index];
        return (
          <li key={title}>
            <span className={classes.icon}>{Icon && <Icon stroke={1.7} aria-hidden />}</span>
            <p>
              <strong>{title}</strong> {text}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
