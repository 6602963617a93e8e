import { useNetwork } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { request } from '../../app/api/request.ts';
import { DemoCard } from '../../app/demo/demo-card.tsx';
import { getConfig } from '../../server/contract/service-operations.ts';
import { MINUTE, SECOND } from '../../server/contract/time.ts';

/** Asks the server, because a browser on a hall's dead Wi-Fi still says that it is online. */
function useDemoAvailable(isWanted: boolean): boolean {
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

interface StartDemoProps extends ComponentProps<typeof DemoCard> {
  isWanted: boolean;
  /** A demo in use stays on screen when the connection drops, to show its own error. */
  isInUse: boolean;
  fallback: ReactNode;
}

/** The start screen's voice demo, while the server can give one. */
export function StartDemo({ isWanted, isInUse, fallback, ...card }: StartDemoProps) {
  const isAvailable = useDemoAvailable(isWanted);
  return isAvailable || isInUse ? <DemoCard withoutLinks {...card} /> : fallback;
}
