export interface ConnectorTables {
  /** `rules` is JSON. */
  connector_rules: { connector: string; rules: string };
  /** One record's way into one ATS or CRM. */
  handovers: {
    submission_key: string;
    connector: string;
    /** JSON: the provider's id for each step, or null for one that may or may not have happened. */
    steps: string;
    url: string | null;
    /** When every step was first complete. */
    sent_at: string | null;
    /** The hash of their email. While the job has this lease, no other works on that person. */
    person: string;
    job_id: number;
    lease: string | null;
  };
}
