export interface IdentityTables {
  identities: {
    /** `owner`, or `event 7` for that event's employer. */
    holder: string;
    /** JSON: what has been set, and no default. */
    fields: string;
    /** WebP, in base64. */
    logo: string | null;
  };
}
