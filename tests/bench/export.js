import { atMost, figure } from './measure.js';
import { download } from './requests.js';
import { startSeededServer } from './seed.js';

const CV_BYTES = 200_000;

export async function benchExport(onEnd) {
  async function peakFor(count) {
    const server = await startSeededServer({ count, cvBytes: CV_BYTES }, onEnd);
    const bytes = await download(server, '/export/applications.zip');
    if (bytes < count * CV_BYTES) throw new Error('The zip is too small to hold every CV.');
    return server.peakMegabytes();
  }

  const peak = { small: await peakFor(1_000), large: await peakFor(10_000) };
  return [
    {
      measure: "Zip export's peak memory at 10,000 CVs of 200 kB, beside 1,000",
      ours: figure(peak.large, 'MB'),
      baseline: figure(peak.small, 'MB'),
      ...atMost(peak.large / peak.small, 1.2, 'times'),
    },
  ];
}
