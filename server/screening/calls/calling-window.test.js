import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hoursFor, nextOpening } from './calling-window.ts';

const NEW_YORK = { number: '+12125550100', country: 'US' };
const AUSTRALIA = { number: '+61491570156', country: 'AU' };

const opening = (where, time) =>
  nextOpening(hoursFor({ eventZone: null, deviceZone: null, ...where }), new Date(time));

test.for([
  ['at 09:00', NEW_YORK, '2027-01-05T09:00-05:00', '2027-01-05T09:00-05:00'],
  ['at 19:59', NEW_YORK, '2027-01-05T19:59-05:00', '2027-01-05T19:59-05:00'],
  ['not at 20:00', NEW_YORK, '2027-01-05T20:00-05:00', '2027-01-06T09:00-05:00'],
  ['across the change of clocks', NEW_YORK, '2027-03-13T23:00-05:00', '2027-03-14T09:00-04:00'],
  [
    'by the area code',
    { number: '+18085550100', country: 'US' },
    '2027-01-05T12:00-05:00',
    '2027-01-05T09:00-10:00',
  ],
  [
    'in both zones of an area code',
    { number: '+18505550100', country: 'US' },
    '2027-01-05T09:00-05:00',
    '2027-01-05T09:00-06:00',
  ],
  [
    'in all of a country, for an unlisted code',
    { number: '+12735550100', country: 'CA' },
    '2027-01-05T09:00-05:00',
    '2027-01-05T09:00-08:00',
  ],
  [
    'at a quarter-hour offset',
    { number: '+9779841234567', country: 'NP' },
    '2027-01-05T03:07+05:45',
    '2027-01-05T09:00+05:45',
  ],
  [
    'where the device was, too',
    { ...NEW_YORK, deviceZone: 'US/Pacific' },
    '2027-01-05T09:00-05:00',
    '2027-01-05T09:00-08:00',
  ],
  [
    'whatever a foreign device says',
    { ...NEW_YORK, deviceZone: 'Asia/Tokyo' },
    '2027-01-05T23:00-05:00',
    '2027-01-06T09:00-05:00',
  ],
  [
    'whatever nonsense a device says',
    { ...NEW_YORK, deviceZone: 'No/Where' },
    '2027-01-05T12:00-05:00',
    '2027-01-05T12:00-05:00',
  ],
  [
    'at the event and at the number',
    { ...NEW_YORK, eventZone: 'Europe/London' },
    '2027-01-05T09:00Z',
    '2027-01-05T09:00-05:00',
  ],
  [
    'in the whole country, with nothing to go on',
    AUSTRALIA,
    '2027-01-05T09:00+11:00',
    '2027-01-05T09:00+08:00',
  ],
  [
    'earlier with a device, but never at night elsewhere',
    { ...AUSTRALIA, deviceZone: 'Australia/Sydney' },
    '2027-01-05T09:00+11:00',
    '2027-01-05T08:00+08:00',
  ],
])('a call is placed %s', ([, where, now, expected]) => {
  expect(opening(where, now)).toEqual(new Date(expected));
});

test('there is no opening when the event and the number share no daytime', () => {
  expect(opening({ ...NEW_YORK, eventZone: 'Asia/Bangkok' }, '2027-01-05T00:00Z')).toBeNull();
});

test('no event and no device can move a call into the number’s night', () => {
  const zone = fc.option(fc.constantFrom(...Intl.supportedValuesOf('timeZone')));
  const time = fc.date({
    min: new Date('2027-01-01'),
    max: new Date('2028-01-01'),
    noInvalidDate: true,
  });
  fc.assert(
    fc.property(zone, zone, time, (eventZone, deviceZone, now) => {
      const at = opening({ ...NEW_YORK, eventZone, deviceZone }, now);
      fc.pre(at !== null);
      const clock = at.toLocaleTimeString('en-GB', { timeZone: 'America/New_York' });
      expect(at >= now && clock >= '09:00:00' && clock < '20:00:00').toBe(true);
    }),
  );
});
