import { getBackups, type BackupSchedule } from '../../../server/contract/desk/backups.ts';
import { formatSize } from '../../../server/contract/format-size.ts';
import { Card } from '../../ui/card.tsx';
import { List, ListItem } from '../../ui/list.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { counted } from '../wording.ts';

const ON_POSTGRES =
  'Hirebell makes no backups of PostgreSQL, and cannot see yours. Schedule them with your provider or pg_dump.';

function scheduleLine(schedule: BackupSchedule | null) {
  if (!schedule)
    return 'None is scheduled. To have one made every day, set BACKUP_DIR on the server.';
  const { everyHours, keep } = schedule;
  const every = everyHours === 1 ? 'hour' : counted(everyHours, 'hour');
  const kept = keep === 1 ? 'the last one is' : `the last ${keep} are`;
  return `One is made every ${every}, and ${kept} kept. Someone who is erased stays in the older ones until those go.`;
}

export function BackupsPanel() {
  return (
    <QueryResult query={useOperation(getBackups, {}, LIVE)}>
      {({ database, schedule, last }) => (
        <Card
          title="Backups"
          description={database === 'postgres' ? ON_POSTGRES : scheduleLine(schedule)}
        >
          {(last ?? schedule) && (
            <List>
              <ListItem
                title={
                  last ? (
                    <>
                      Last backup: <Time at={last.at} />
                    </>
                  ) : (
                    'No backup has succeeded yet'
                  )
                }
                detail={last ? `${formatSize(last.bytes)} · ${last.path}` : schedule?.folder}
              />
            </List>
          )}
        </Card>
      )}
    </QueryResult>
  );
}
