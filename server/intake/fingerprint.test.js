import { expect, test } from 'vitest';
import { applicationFingerprint, messageFingerprint } from './fingerprint.ts';

// Every kind of tidying has something to do here. The hashes are those of release 0.1.0.
const FIELDS = {
  name: ' Zoe\u0308\tTest\0\ud800\u202a ',
  email: '\u202amailto:Tess\u2019@Example.com\u202c ',
  phone: ' +44\ufe0f | 20\u200b 7946\u20280958',
  message: ' One\r\nTwo\rThree\0 ',
  linkedin: 'linkedin.com/in/test',
};

test('fingerprints never change', () => {
  expect([
    applicationFingerprint(FIELDS, 'abc'),
    applicationFingerprint({ name: ['two', 'names'] }),
    messageFingerprint(FIELDS),
  ]).toEqual([
    '3ec742be6c211f141aeb3917cc5d52185dfe2e6ba25cc28d4ba9713bb148bbf3',
    '3b006b17b8891a48465ff5693e4c633cc444e894c542d36936e2fccbdd160148',
    '26bf36266fbfdc1e41c940eafc8b2c646b8c0fdd028fad3c37ec4868ae8f7cb7',
  ]);
});
