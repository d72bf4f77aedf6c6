/** The site's build makes a `data:` address of each. */
declare module '*.svg' {
  const address: string;
  export default address;
}
