import { API_TOKEN } from '../support/api-client.js';
import { atMost, figure, mediansOf } from './measure.js';
import { startSeededServer } from './seed.js';

const CV_BYTES = 200_000;

export async function benchExport(onEnd) {
  async function peakFor(count) {
    const server = await startSeededServer({ count, cvBytes: CV_BYTES }, onEnd);
    return async () => {
      await server.stop();
      await server.start();
      const response = await fetch(`${server.url}/api/desk/export/applications.zip`, {
        headers: { Authorization: `Bearer ${API_TOKEN}` },
      });
      let bytes = 0;
      for await (const chunk of response.body) bytes += chunk.length;
      if (bytes < count * CV_BYTES * 0.7) throw new Error('The zip is too small to hold every CV.');
      return server.peakMegabytes();
    };
  }

  const peak = await mediansOf(
    { small: await peakFor(1_000), large: await peakFor(10_000) },
    { rounds: 3, warmUps: 0 },
  );
  return [
    {
      measure: "Zip export's peak memory at 10,000 CVs of 200 kB, beside 1,000",
      ours: figure(peak.large, 'MB'),
      baseline: figure(peak.small, 'MB'),
      ...atMost(peak.large / peak.small, 1.2, 'times'),
    },
  ];
}
