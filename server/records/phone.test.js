import smallMetadata from 'libphonenumber-js/min/metadata';
import { expect, test } from 'vitest';
import { readPhone } from '../contract/read-phone.ts';
import { toE164 } from './phone.ts';

const LONDON = '+442079460958';
const WASHINGTON = '+12025550143';

test.each([
  ['(202) 555-0143', 'US', WASHINGTON],
  ['1.202.555.0143 ext. 7', 'US', WASHINGTON],
  ['202·555·0143', 'US', WASHINGTON],
  ['202/555/0143 #7', 'US', WASHINGTON],
  ['202 555 0143 after 5 PM', 'US', WASHINGTON],
  ['202 555 0143 (UTC+2)', 'US', WASHINGTON],
  ['202 555 0143 (evenings) or 202 555 0199', 'US', WASHINGTON],
  ['202 555 0143 / +44 20 7946 0958', 'US', WASHINGTON],
  ['＋１ ２０２ ５５５ ０１４３', 'GB', WASHINGTON],
  ['+१ २०२ ५५५ ०१४३', 'US', WASHINGTON],
  ['020 7946 0958', 'GB', LONDON],
  ['44 20 7946 0958', 'GB', LONDON],
  ['0011 44 20 7946 0958', 'AU', LONDON],
  ...[
    '+44 (0)20 7946 0958',
    '+44\ufe0f 20 7946 0958',
    '+44\u3164207 946 0958',
    'UK +44: 207 946 0958',
    '+44 | 207 946 0958',
    '+44 (UK) 207 946 0958',
    '207 946 0958 (+44)',
    '2079460958+44',
    '207 946 0958, code +44',
    '0044 20 7946 0958',
    '011 44 20 7946 0958',
    '+0044 20 7946 0958',
    'Tel: 0044 20 7946 0958',
    '٠٠٤٤٢٠٧٩٤٦٠٩٥٨',
    '44 20 7946 0958',
    '44 | 207 946 0958',
    '442079460958',
  ].map((typed) => [typed, 'US', LONDON]),
  ...[
    '12345',
    '06 39 98 12 34',
    '020 7946 0958',
    'UK 207 946 0958',
    '+999 202 555 0143',
    '202 555 01433',
    // Norway's code and a number, or ten digits of North America's.
    '47 92 55 01 43',
  ].map((typed) => [typed, 'US', null]),
])('%s in %s is %s, with either set of metadata', (typed, country, e164) => {
  expect(toE164(typed, country)).toBe(e164);
  expect(readPhone(typed, country, smallMetadata)?.number ?? null).toBe(e164);
});
