import { IconCheck, IconX } from '@tabler/icons-react';
import { useMessages } from '../../language/messages.ts';
import classes from './comparison.module.css';

export function Comparison() {
  const { learnMore } = useMessages();
  const sides = [
    { ...learnMore.problem, Icon: IconX, className: classes.problem },
    { ...learnMore.solution, Icon: IconCheck, className: `on-pine ${classes.solution}` },
  ];
  return (
    <div className={classes.comparison}>
      {sides.map(({ heading, points, Icon, className }) => (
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
