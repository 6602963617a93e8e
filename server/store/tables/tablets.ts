export interface TabletTables {}
