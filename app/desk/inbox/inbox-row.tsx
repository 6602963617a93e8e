import { Checkbox } from '@mantine/core';
import { IconCornerDownRight } from '@tabler/icons-react';
import type { ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { MAX_SAME_EMAIL } from '../../../server/contract/desk/inbox-records.ts';
import { MatchingLine } from '../cv/search-findings.tsx';
import { Tag } from '../parts/tag.tsx';
import { Time } from '../parts/time.tsx';
import { Stars } from '../record/rating.tsx';
import classes from './inbox-row.module.css';
import { OutcomeTags } from './outcome.tsx';
import { StatusTag } from './status.tsx';
import type { ListedRow } from './use-rows.ts';

interface Props {
  row: ListedRow;
  /** Its place in the virtual list. */
  placing: ComponentProps<'li'>;
  noun: string;
  to: string;
  /** Whether to say why it needs a person. */
  isExplained: boolean;
  isOpen: boolean;
  isSelected: boolean;
  onToggle: () => void;
}

export function InboxRow(props: Props) {
  const { row, placing, noun, to, isExplained, isOpen, isSelected, onToggle } = props;
  const { sameEmailCount: count } = row;
  return (
    <li
      {...placing}
      className={classes.row}
      data-row={row.id}
      data-status={row.status}
      data-is-selected={isSelected}
    >
      <label className={classes.select}>
        <Checkbox size="xs" checked={isSelected} onChange={onToggle} />
        <span className="visually-hidden">Select {row.name}</span>
      </label>
      <div className={classes.who}>
        {row.isRepeat && <IconCornerDownRight size={15} aria-hidden />}
        <Link to={to} className={classes.name} aria-current={isOpen}>
          <bdi>{row.name}</bdi>
        </Link>
        {count > 1 && !row.isRepeat && (
          <Tag>
            {count}
            {count === MAX_SAME_EMAIL && '+'}
            <span className={classes.noun}> {noun}s</span>
          </Tag>
        )}
      </div>
      <span className={classes.email}>{row.email}</span>
      <div className={classes.about}>
        <span>{[row.summary, row.event?.name].filter(Boolean).join(' · ')}</span>
        <OutcomeTags outcome={row.outcome} needsPerson={isExplained ? null : row.needsPerson} />
        {row.isCvToFollow && <Tag>CV to follow</Tag>}
      </div>
      <div className={classes.verdict}>
        {row.rating && <Stars rating={row.rating} />}
        <StatusTag status={row.status} />
      </div>
      <span className={classes.time}>
        <Time at={row.receivedAt} isBrief />
      </span>
      {isExplained && <p className={classes.why}>{row.needsPerson}</p>}
      <MatchingLine match={row.match} />
    </li>
  );
}
