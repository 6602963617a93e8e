import { IconCheck, IconX } from '@tabler/icons-react';
import { learnMore } from '../../content.ts';
import classes from './comparison.module.css';

const SIDES = [
  { ...learnMore.problem, Icon: IconX, className: classes.problem },
  { ...learnMore.solution, Icon: IconCheck, className: `on-pine ${classes.solution}` },
];

export function Comparison() {
  return (
    <div className={classes.comparison}>
      {SIDES.map(({ heading, points, Icon, className }) => (
        <div key={heading} className={className}>
          <h2>{heading}</h2>
          <ul>
            {points.map((point) => (
              <li key={point}>
                <Icon stroke={2.6} aria-hidden />
                {point}
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
