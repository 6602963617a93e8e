import { Link, useLocation } from 'react-router-dom';
import type { History } from '../../../server/contract/desk/inbox-records.ts';
import { StatusTag } from '../inbox/status.tsx';
import { Time } from '../parts/time.tsx';
import { capitalised } from '../wording.ts';
import classes from './record.module.css';

/** Links to the records with this email. They are never merged: two people can share an address, and one can apply twice. */
export function SameEmail({ id, records }: { id: number; records: History['sameEmail'] }) {
  const { search } = useLocation();
  if (records.length < 2) return null;
  const openKind = records.find((record) => record.id === id)?.kind;
  return (
    <nav className={classes.sameEmail} aria-label="From the same address">
      <span>Same email</span>
      {records.map(({ kind, id: otherId, name, status, receivedAt }) => (
        <Link
          key={otherId}
          to={`/desk/${kind}s/${otherId}${kind === openKind ? search : ''}`}
          className={classes.sibling}
          title={name}
          aria-current={otherId === id}
        >
          <span>
            {capitalised(kind)} {otherId}, <Time at={receivedAt} isBrief />
          </span>
          <StatusTag status={status} />
        </Link>
      ))}
    </nav>
  );
}
