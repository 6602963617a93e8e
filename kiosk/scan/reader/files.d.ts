/** Made by app/build/reader-files.ts. */
declare module 'virtual:reader-files' {
  const files: import('./messages.ts').ReaderFiles;
  export default files;
}
