/** Made by `app/build/message-parts.ts`. */
declare module 'virtual:message-parts' {
  const loaders: Record<string, Record<string, () => Promise<{ default: object }>>>;
  export default loaders;
}
