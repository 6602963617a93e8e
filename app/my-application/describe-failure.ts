import { refusalMessage } from '../api/request.ts';

export const describeFailure = (error: unknown) =>
  refusalMessage(error, 'We could not reach our server. Check your connection, then try again.');
