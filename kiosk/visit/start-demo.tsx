import { useNetwork } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { request } from '../../app/api/request.ts';
import { getConfig } from '../../server/contract/service-operations.ts';
import { MINUTE, SECOND } from '../../server/contract/time.ts';

/** Asks the server, because a browser on a hall's dead Wi-Fi still says that it is online. */
export function useDemoAvailable(isWanted: boolean): boolean {
  const { online } = useNetwork();
  const enabled = isWanted && online;
  const config = useQuery({
    queryKey: ['demo'],
    queryFn: () => request(getConfig, { timeoutMs: 8 * SECOND }),
    enabled,
    staleTime: MINUTE,
    refetchInterval: MINUTE,
  });
  return enabled && config.isSuccess && Boolean(config.data.demo);
}
