import { Link } from 'react-router-dom';
import type { Overview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import classes from './follow-up.module.css';

export function ReviewList({ list: { total, items } }: { list: Overview['needingPerson'] }) {
  return (
    <Card
      title={`For a person (${total})`}
      description="No call or email will take these further. One leaves the list once you change its status."
    >
      <div className={classes.scrolls}>
        <List>
          {items.map(({ applicationId, name, why }) => (
            <ListItem
              key={applicationId}
              title={<Link to={`/desk/applications/${applicationId}`}>{name}</Link>}
              detail={why}
            />
          ))}
        </List>
      </div>
    </Card>
  );
}
