import { startRecordingServer } from './recording-server.js';

export const PUBLIC_KEY = 'test-public-key';
export const PRIVATE_KEY = 'test-private-key';

export const WEB_CALL = {
  id: 'call-1',
  orgId: 'test-organisation',
  webCallUrl: 'https://rooms.example.com/call-1',
  transport: { callToken: 'test-room-token' },
  monitor: { controlUrl: 'https://control.example.com/call-1' },
};

/**
 * The routes of Vapi's API that the demo uses. A test replaces `answerCall` to refuse a call or to
 * hold it; one that throws cuts the connection.
 */
export async function startVapi() {
  const vapi = { assistants: [], answerCall: () => [201, WEB_CALL] };

  const server = await startRecordingServer(({ method, url, headers, body }) => {
    const key = url === '/call/web' ? PUBLIC_KEY : PRIVATE_KEY;
    if (headers.authorization !== `Bearer ${key}`) return [401, { message: 'Invalid Key' }];
    if (url === '/call/web') return vapi.answerCall();
    if (method === 'GET') return [200, vapi.assistants];
    if (method === 'POST') {
      vapi.assistants.push({ id: `assistant-${vapi.assistants.length + 1}`, ...JSON.parse(body) });
      return [201, vapi.assistants.at(-1)];
    }
    const assistant = vapi.assistants.find(({ id }) => id === url.replace('/assistant/', ''));
    if (!assistant) return [404, { message: 'Not Found' }];
    return [200, Object.assign(assistant, JSON.parse(body))];
  });

  const demoSettings = {
    VAPI_API_URL: server.url,
    VAPI_PUBLIC_KEY: PUBLIC_KEY,
    VAPI_ASSISTANT_ID: 'test-assistant',
  };
  return Object.assign(vapi, server, { demoSettings });
}
