export interface FollowUpTables {}
