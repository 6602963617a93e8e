/** Why an entry is not sent yet. The worker has no catalogue, so the English stands apart. */
export const STALL_MESSAGES = {
  unreachable: 'There is no connection to the server.',
  timeout: 'The connection is too slow, or the server did not answer in time.',
  intercepted:
    'Something other than our server answered. If this Wi-Fi has a sign-in page, sign in first.',
  'too-large-for-proxy':
    'A proxy in front of the server refused it as too large (413). It goes through once that limit is raised, or with a smaller file.',
  unauthorized: 'The server no longer accepts this tablet. Pair it again.',
  busy: 'The server is busy and asked us to wait.',
  unavailable: 'The server is not available at the moment.',
  incomplete: 'The upload was cut short.',
  early: 'It belongs to an application that has not arrived yet.',
  'server-error': 'The server had a problem with it.',
} as const;
