export interface ServerStateTables {
  secrets: { name: string; value: string };
  counters: { name: string; count: number; resets_at: string; opened_at: string | null };
  /** See `state.ts`. `value` is JSON. */
  server_state: { name: string; value: string };
}
