import { Table } from '@mantine/core';
import { Link } from 'react-router-dom';
import { Card } from '../../ui/card.tsx';
import classes from './report.module.css';

export interface Bar {
  label: string;
  people: number;
  /** The list of these people. */
  to: string;
}

interface Props {
  title: string;
  description: string;
  /** What the bars' labels are, for the table's heading. */
  labelHeading: string;
  bars: Bar[];
  /** Everyone in the report, of whom the table gives each bar's share. */
  total: number;
}

const percent = new Intl.NumberFormat('en', { style: 'percent' });

export function BarChart({ title, description, labelHeading, bars, total }: Props) {
  const longest = Math.max(1, ...bars.map(({ people }) => people));
  return (
    <Card title={title} description={description}>
      <ul className={classes.bars}>
        {bars.map(({ label, people, to }) => (
          <li key={to}>
            <Link to={to}>
              <span>{label}</span>{' '}
              <span className={classes.track}>
                <span style={{ width: `${(100 * people) / longest}%` }} />
              </span>
              <strong>{people.toLocaleString('en')}</strong>
            </Link>
          </li>
        ))}
      </ul>
      <details className={classes.table}>
        <summary>Show as a table</summary>
        <Table
          aria-label={title}
          data={{
            head: [labelHeading, 'People', 'Of everyone'],
            body: bars.map(({ label, people }) => [label, people, percent.format(people / total)]),
          }}
        />
      </details>
    </Card>
  );
}
