export const BRAND = {
  name: 'Hirebell',
  /** Shown in the footer, after 'Powered by'. */
  provider: 'Hirebell AI',
};
