const CALL_MACHINE_URL = 'https://c.daily.co/call-machine/versioned/0.87.0/**';

/**
 * Takes the place of the script that daily-js downloads to do the networking. The two talk by
 * window messages. That protocol is private, which is one reason why daily-js is pinned.
 */
function callMachine() {
  const callClientId = window._daily.pendings.shift();
  const instance = window._daily.instances[callClientId];
  if (!instance) return;
  instance.callMachine = { store: { getState: () => ({}) } };

  const what = 'iframe-call-message';
  const room = { open: true, received: [], track: () => instance.tracks.audioTrack, post };
  function post(message) {
    if (message.action === 'error' || message.action === 'left-meeting') room.open = false;
    postMessage({ ...message, what, from: 'embedded', callClientId }, '/');
  }
  window.dailyRooms.push(room);

  addEventListener('message', ({ data }) => {
    if (data.from !== 'module' || data.callClientId !== callClientId) return;
    room.received.push(data);
    if (data.action === 'join-meeting') post({ action: 'call-machine-initialized' });
    else if (data.action === 'leave-meeting') post({ action: 'left-meeting' });
    else if (data.callbackStamp) post({ callbackStamp: data.callbackStamp, inputSettings: {} });
  });
}

/** The far end of a call. The request for Daily's script is answered here and never leaves. */
export async function standInForDaily(page) {
  const post = (message) => page.evaluate((sent) => window.dailyRooms.at(-1).post(sent), message);
  const appMessage = (data) => post({ action: 'app-message', fromId: 'recruiter', data });
  const waitFor = (wanted) =>
    page.waitForFunction(
      (action) => {
        const room = window.dailyRooms.at(-1);
        return room?.open && room.received.some((message) => message.action === action);
      },
      wanted,
      { polling: 50 },
    );

  const daily = {
    /** A test replaces this to hold the download. */
    beforeScript: async () => {},
    post,
    waitForJoin: () => waitFor('join-meeting'),

    async answer() {
      await daily.waitForJoin();
      await post({ action: 'joined-meeting', participants: {} });
      await waitFor('update-input-settings');
      await appMessage('listening');
    },

    transcribe: (role, transcriptType, transcript) =>
      appMessage(JSON.stringify({ type: 'transcript', role, transcriptType, transcript })),

    /** Sound from the recruiter, ten times a second, until the level is set to 0. */
    setLevel: (level) =>
      page.evaluate((recruiter) => {
        const room = window.dailyRooms.at(-1);
        clearInterval(room.speaking);
        room.speaking = setInterval(
          () =>
            room.post({
              action: 'remote-participants-audio-level',
              participantsAudioLevel: { recruiter },
            }),
          100,
        );
      }, level),

    fail: (type) => post({ action: 'error', errorMsg: type, error: { type, msg: type } }),

    /** What daily-js has asked of every room so far. */
    received: (action) =>
      page.evaluate(
        (wanted) =>
          window.dailyRooms
            .flatMap(({ received }) => received)
            .filter((message) => message.action === wanted),
        action,
      ),

    /** The microphone that the room would be sending. */
    track: () =>
      page.evaluate(() => {
        const track = window.dailyRooms.at(-1).track();
        return { label: track.label, enabled: track.enabled, readyState: track.readyState };
      }),
  };

  await page.addInitScript(() => (window.dailyRooms = []));
  await page.route(CALL_MACHINE_URL, async (route) => {
    await daily.beforeScript();
    await route.fulfill({ contentType: 'text/javascript', body: `(${callMachine.toString()})()` });
  });
  return daily;
}
