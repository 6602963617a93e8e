import type { Identity } from './identity.ts';

/** The product as it comes. */
export const BUILT_IN_IDENTITY: Identity = {
  name: 'Hirebell',
  logo: null,
  color: null,
  provider: '',
  legalName: '',
  address: '',
  privacyContact: '',
  privacyText: '',
  imprint: '',
  bookingUrl: '',
  testimonial: 'default',
  figures: {},
};

/** As in `tokens.css` and `icon.svg`. */
export const BUILT_IN_COLORS = { brass: '#ffc845', pine: '#0e3a32' };

/** Who stands after "Powered by". */
export const providerOf = ({ name, provider }: Pick<Identity, 'name' | 'provider'>) =>
  provider || `${name} AI`;
