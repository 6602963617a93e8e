// A property test gives the same result on every run. FAST_CHECK_SEED explores other cases.
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 7) });
