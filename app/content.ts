export const brand = {
  name: 'Hirebell',
  /** Shown in the footer, after 'Powered by'. */
  provider: 'Hirebell',
};
