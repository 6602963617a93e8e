import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import {
  getServiceHealth,
  type FailingService,
} from '../../../server/contract/follow-up/service-health.ts';
import { retryFailedJobs } from '../../../server/contract/follow-up/staff-operations.ts';
import { Notice } from '../../ui/notice.tsx';
import { Time } from '../parts/time.tsx';
import { LIVE, useOperation } from '../use-operation.ts';
import { write } from '../write.ts';

/** Undefined until the server has said. */
export const useFailingServices = () => useOperation(getServiceHealth, {}, LIVE).data?.failing;

export function RetryAllButton() {
  const retry = useMutation({
    mutationFn: () => write(retryFailedJobs),
    meta: { failureTitle: 'Nothing was retried' },
  });
  return (
    <Button
      size="compact-sm"
      variant="default"
      loading={retry.isPending}
      onClick={() => retry.mutate()}
    >
      Retry all
    </Button>
  );
}

function Failure({ service: { name, since, cause, waiting } }: { service: FailingService }) {
  return (
    <div>
      <strong>
        {name}: failing since <Time at={since} isBrief />
        {waiting > 0 && `, ${waiting.toLocaleString()} waiting`}.
      </strong>{' '}
      {cause}
    </div>
  );
}

export function FailingServicesNotice() {
  const failing = useFailingServices();
  if (!failing?.length) return null;
  return (
    <aside aria-label="Failing services">
      <Notice tone="danger" action={failing.some(({ canRetry }) => canRetry) && <RetryAllButton />}>
        {failing.map((service) => (
          <Failure key={service.id} service={service} />
        ))}
      </Notice>
    </aside>
  );
}
