/** Runs `work(onEnd)`, and then whatever it registered with `onEnd`, last first. */
export async function withCleanUp(work) {
  const cleanUps = [];
  try {
    return await work((cleanUp) => cleanUps.unshift(cleanUp));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}
