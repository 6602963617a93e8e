import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import type { ChangeEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getReport } from '../../../server/contract/desk/report.ts';
import { listOpenings } from '../../../server/contract/openings/desk-operations.ts';
import { filtersIn, toListQuery, withChange, type Filters } from '../inbox/filters.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';
import { ReportView } from './report-view.tsx';

export function ReportPage({ events }: { events: { eventId: number; name: string }[] }) {
  const [search, setSearch] = useSearchParams();
  const filters = filtersIn(search.toString());
  const report = useOperation(getReport, { query: toListQuery(filters) });
  const openings = useOperation(listOpenings).data?.items ?? [];

  const bound = (name: keyof Filters) => ({
    value: filters[name] ?? '',
    onChange: ({ target }: ChangeEvent<{ value: string }>) =>
      setSearch(withChange(search.toString(), { [name]: target.value }), { replace: true }),
  });

  return (
    <Page title="Report" description="What an event, an opening or a period brought.">
      <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
        <NativeSelect label="Event" {...bound('event')}>
          <option value="">Any event</option>
          {events.map(({ eventId, name }) => (
            <option key={eventId} value={eventId}>
              {name}
            </option>
          ))}
        </NativeSelect>
        <NativeSelect label="Opening" {...bound('opening')}>
          <option value="">Any opening</option>
          {openings.map(({ openingId, title }) => (
            <option key={openingId} value={openingId}>
              {title}
            </option>
          ))}
        </NativeSelect>
        <TextInput type="date" label="From" {...bound('from')} />
        <TextInput type="date" label="To" {...bound('to')} />
      </SimpleGrid>
      <QueryResult query={report}>
        {(data) =>
          data.people > 0 ? (
            <ReportView report={data} filters={filters} />
          ) : (
            <EmptyState icon={IconChartBar} title="Nobody has applied here yet" />
          )
        }
      </QueryResult>
    </Page>
  );
}
