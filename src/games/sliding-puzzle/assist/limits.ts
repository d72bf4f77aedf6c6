/** The most cells for which a shortest solution is sought. */
export const MAX_EXACT_CELLS = 16;
