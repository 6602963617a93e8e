/** Changes one byte of a stored CV, as a failing disk would. */
export async function damageCv(db, cvId) {
  const first = (row) => row.and({ cv_id: cvId, position: 0 });
  const chunk = db.selectFrom('cv_chunks').select('bytes').where(first);
  const { bytes } = await chunk.executeTakeFirstOrThrow();
  bytes[bytes.length >> 1] ^= 1;
  await db.updateTable('cv_chunks').set({ bytes }).where(first).execute();
}
