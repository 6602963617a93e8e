export interface ServerStateTables {
  secrets: { name: string; value: string };
  counters: { name: string; count: number; resets_at: string };
}
