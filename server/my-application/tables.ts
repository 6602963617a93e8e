export interface MyApplicationTables {
  erasure_requests: { submission_key: string; requested_at: string };
}
