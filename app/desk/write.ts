import type { Operation } from '../../server/contract/operation.ts';
import { queryClient } from '../api/query-client.ts';
import { request, type Input, type Output } from '../api/request.ts';

/** Cancels first, because a query's first load is otherwise left to finish with older data. */
export function refreshScreen(): void {
  void queryClient.cancelQueries().then(() => queryClient.invalidateQueries());
}

/** A request after which everything on screen loads again, so no caller lists what it changed. */
export async function write<Op extends Operation>(
  operation: Op,
  input?: Input<Op>,
): Promise<Output<Op>> {
  const output = await request(operation, input);
  refreshScreen();
  return output;
}
