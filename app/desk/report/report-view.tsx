import { SimpleGrid, Text } from '@mantine/core';
import type { Report } from '../../../server/contract/desk/report.ts';
import { GROUP_LABELS, STAGES } from '../../../server/contract/desk/report-groups.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../server/contract/time.ts';
import { Card } from '../../ui/card.tsx';
import type { Filters } from '../inbox/filters.ts';
import { BarChart } from './bar-chart.tsx';

function duration(ms: number): string {
  const [unit, size] =
    ms < 2 * HOUR ? ['minute', MINUTE] : ms < 2 * DAY ? ['hour', HOUR] : ['day', DAY];
  if (ms < MINUTE) return 'Under a minute';
  const format = { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 } as const;
  return (ms / size).toLocaleString('en', format);
}

const figure = (title: string, value: string, note: string) => (
  <Card title={title}>
    <div>
      <Text ff="heading" fz="2rem" fw={700} lh={1.2}>
        {value}
      </Text>
      <Text inherit c="dimmed">
        {note}
      </Text>
    </div>
  </Card>
);

export function ReportView({ report, filters }: { report: Report; filters: Filters }) {
  const { applications, people, stages, firstAnswer, sources, hours } = report;
  const listOf = (more: Filters) =>
    `/desk/applications?${new URLSearchParams({ ...filters, ...more })}`;
  const hour = new Intl.DateTimeFormat('en', {
    timeZone: hours?.timeZone,
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
  });

  return (
    <>
      <SimpleGrid minColWidth="min(16rem, 100%)" autoFlow="auto-fit">
        {figure(
          'People',
          people.toLocaleString('en'),
          `Applications: ${applications.toLocaleString('en')}. One email address is one person.`,
        )}
        {figure(
          'Time to the first answer',
          firstAnswer ? duration(firstAnswer.medianSeconds * SECOND) : 'None yet',
          `The median. Answered so far: ${firstAnswer?.people ?? 0} of ${people}. A receipt does not count.`,
        )}
      </SimpleGrid>
      <BarChart
        title="How far they got"
        description="Choose a bar to see its people."
        labelHeading="Stage"
        total={people}
        bars={[
          { label: 'Applied', people, to: listOf({}) },
          ...STAGES.map((group) => ({
            label: GROUP_LABELS[group],
            people: stages[group],
            to: listOf({ group }),
          })),
        ]}
      />
      <BarChart
        title="Where they came from"
        description="Someone who came by two ways counts in both."
        labelHeading="Source"
        total={people}
        bars={sources.map(({ source: group, event, people: count }) => ({
          label: GROUP_LABELS[group] + (event && !filters.event ? ` at ${event.name}` : ''),
          people: count,
          to: listOf({ group, ...(event && { event: String(event.eventId) }) }),
        }))}
      />
      {hours && (
        <BarChart
          title="By the hour"
          description={`When the form was filled in, in the event’s time zone (${hours.timeZone}).`}
          labelHeading="Hour"
          total={people}
          bars={hours.items.map(({ startsAt, people: count }) => ({
            label: hour.format(new Date(startsAt)),
            people: count,
            to: listOf({ group: startsAt }),
          }))}
        />
      )}
    </>
  );
}
