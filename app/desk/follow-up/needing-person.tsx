import { Link } from 'react-router-dom';
import type { Overview } from '../../../server/contract/follow-up/staff-operations.ts';
import { Item, ItemList } from '../parts/item-list.tsx';
import { Panel } from '../parts/panel.tsx';
import classes from './follow-up.module.css';

export function NeedingPerson({ list: { total, items } }: { list: Overview['needingPerson'] }) {
  return (
    <Panel
      title={`For a person (${total})`}
      description="A review leaves this list once you give its application a status."
    >
      <div className={classes.scrolls}>
        <ItemList>
          {items.map(({ applicationId, name, why }) => (
            <Item
              key={applicationId}
              title={<Link to={`/desk/applications/${applicationId}`}>{name}</Link>}
              detail={why}
            />
          ))}
        </ItemList>
      </div>
    </Panel>
  );
}
