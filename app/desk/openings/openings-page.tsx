import { Button } from '@mantine/core';
import { IconBriefcase, IconPlus } from '@tabler/icons-react';
import { Link } from 'react-router-dom';
import { listOpenings } from '../../../server/contract/openings/desk-operations.ts';
import type { Opening } from '../../../server/contract/openings/opening.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { EmptyState } from '../parts/empty-state.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Tag } from '../parts/tag.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { useStaff } from '../use-staff.ts';
import { counted } from '../wording.ts';

export function OpeningsPage() {
  const { isOwner } = useStaff();
  const openings = useOperation(listOpenings, {}, OCCASIONAL);
  const actions = (
    <>
      <Button component={Link} to="/desk/openings/new?from=example" variant="default">
        Start from an example
      </Button>
      <Button
        component={Link}
        to="/desk/openings/new"
        leftSection={<IconPlus size={18} aria-hidden />}
      >
        New opening
      </Button>
    </>
  );

  return (
    <Page title="Openings" actions={isOwner && actions}>
      <QueryResult query={openings}>
        {({ items }) => (
          <Card title="Positions">
            {items.length === 0 && (
              <EmptyState icon={IconBriefcase} title="No openings yet">
                An owner makes one for each position. It gets its own page on your site, its own
                questions and its own shortlist.
              </EmptyState>
            )}
            <List>
              {items
                .toSorted((one, other) => Number(other.open) - Number(one.open))
                .map((opening) => (
                  <Row key={opening.openingId} {...opening} />
                ))}
            </List>
          </Card>
        )}
      </QueryResult>
      <Card title="Everyone else">
        <List>
          <ListItem
            title={<Link to="/desk/openings/general">General application</Link>}
            detail="The brief and the questions for those who choose no opening."
          >
            <Tag tone="success">Always open</Tag>
          </ListItem>
        </List>
      </Card>
    </Page>
  );
}

function Row(opening: Opening & { applications: number }) {
  const { openingId, title, location, pay, questions, applications, open } = opening;
  return (
    <ListItem
      title={<Link to={`/desk/openings/${openingId}`}>{title}</Link>}
      detail={[location, pay, counted(questions.length, 'question')].filter(Boolean).join(' · ')}
    >
      <Link to={`/desk/applications?opening=${openingId}`}>
        {counted(applications, 'application')}
      </Link>
      <Tag tone={open ? 'success' : 'neutral'}>{open ? 'Open' : 'Closed'}</Tag>
    </ListItem>
  );
}
