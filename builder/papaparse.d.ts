/** What the builder uses of Papa Parse. Its published types would bring in Node's, whose timers are no numbers. */
declare const Papa: {
  parse<Row = string[]>(
    text: string,
    options: { delimiter: string; newline: string } | { delimitersToGuess: string[] },
  ): { data: Row[]; errors: { row?: number }[]; meta: { delimiter: string } };
  unparse(rows: unknown[][], options?: { delimiter: string; escapeFormulae: RegExp }): string;
};
export default Papa;
