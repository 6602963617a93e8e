import { Link } from 'react-router-dom';
import type { Overview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import classes from './follow-up.module.css';

export function ReviewList({ list: { total, items } }: { list: Overview['needingPerson'] }) {
  return (
    <Card
      title={`For a person (${total})`}
      description="A review leaves this list once you give its application a status."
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
