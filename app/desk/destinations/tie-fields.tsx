import { Fieldset, NativeSelect, SimpleGrid } from '@mantine/core';
import { tiedJob, type AtsJob, type Rules } from '../../../server/contract/destinations/rules.ts';
import { listOpenings } from '../../../server/contract/openings/desk-operations.ts';
import { QueryResult } from '../parts/query-result.tsx';
import { useOperation } from '../use-operation.ts';

interface Props {
  title: string;
  rules: Rules;
  jobs: AtsJob[] | undefined;
  onChange: (ties: Rules['ties']) => void;
}

/** No job's id has a space. */
const NOT_SENT = 'not sent';

function TieField(props: Props & { openingId: number | null; label: string }) {
  const { rules, jobs, openingId, label, onChange } = props;
  const tied = tiedJob(rules, openingId);
  const unlisted = tied && !jobs?.some(({ id }) => id === tied.id) ? [tied] : [];
  const choices = [...unlisted, ...(jobs ?? [])];
  const isAmbiguous = (job: AtsJob) =>
    choices.some((one) => one !== job && one.title === job.title);

  function choose(id: string) {
    const others = rules.ties.filter((tie) => tie.openingId !== openingId);
    onChange([...others, { openingId, job: choices.find((job) => job.id === id) ?? null }]);
  }

  return (
    <NativeSelect
      label={label}
      value={tied === null ? NOT_SENT : (tied?.id ?? '')}
      error={jobs && unlisted.length > 0 && 'This job is not open there. Choose another.'}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
      data={[
        { value: '', label: 'Choose a job', disabled: true },
        ...choices.map((job) => ({
          value: job.id,
          label: isAmbiguous(job) ? `${job.title} (${job.id})` : job.title,
        })),
        { value: NOT_SENT, label: 'Do not send these' },
      ]}
    />
  );
}

export function TieFields(props: Props) {
  const openings = useOperation(listOpenings);
  return (
    <Fieldset
      variant="unstyled"
      legend={`Each opening’s job in ${props.title}`}
      miw={0}
      mx={0}
      styles={{ legend: { fontWeight: 600 } }}
    >
      <QueryResult query={openings}>
        {({ items }) => (
          <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
            <TieField {...props} openingId={null} label="General application" />
            {items.map(({ openingId, title, open }) => (
              <TieField
                {...props}
                key={openingId}
                openingId={openingId}
                label={open ? title : `${title} (closed)`}
              />
            ))}
          </SimpleGrid>
        )}
      </QueryResult>
    </Fieldset>
  );
}
