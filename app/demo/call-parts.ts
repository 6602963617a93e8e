// One chunk holds all that only a running call or sample needs. It stays out of the home page's
// first script, and a sample that could begin offline can also end offline.
export { CallBar } from './call-bar.tsx';
export { CallTimer } from './call-timer.tsx';
export { ConversationView } from './conversation-view.tsx';
export { playSample } from './sample/play-sample.ts';
export { SampleResult } from './sample/sample-result.tsx';
