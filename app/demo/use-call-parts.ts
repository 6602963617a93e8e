import { useEffect, useState } from 'react';
import { withMessages } from '../language/load-messages.ts';

export type CallParts = typeof import('./call-parts.ts');

export function loadCallParts(): Promise<CallParts | undefined> {
  return withMessages(import('./call-parts.ts')).catch(() => undefined);
}

/**
 * Loads on mounting, because the sample is for when the network has gone, which can be before the
 * service worker has its copy. After a failure it tries again whenever `phase` changes.
 */
export function useCallParts(phase: string): CallParts | undefined {
  const [parts, setParts] = useState<CallParts>();
  useEffect(() => {
    if (!parts) void loadCallParts().then(setParts);
  }, [parts, phase]);
  return parts;
}
