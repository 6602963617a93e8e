/** What someone chooses on the start screen. */
export type Task = 'scan' | 'application' | 'message' | 'staff';
