export const loadReadBack = () => import('./read-back.ts');

export type ReadBack = Awaited<ReturnType<typeof loadReadBack>>;
