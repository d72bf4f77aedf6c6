/** What the builder uses of Papa Parse. Its published types would bring in Node's, whose timers are no numbers. */
declare const Papa: {
  parse(
    text: string,
    options: { delimiter: string; newline: string },
  ): { data: string[][]; errors: unknown[] };
  unparse(rows: unknown[][], options?: { delimiter: string; escapeFormulae: RegExp }): string;
};
export default Papa;
