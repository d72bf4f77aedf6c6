/**
 * For dependency-cruiser: no file imports itself, however indirectly. Imports of types count, and
 * `import()` does not. It is a run of its own, since the tool keeps one circle for each import, and
 * one that passes through an `import()` could hide another.
 */
export default {
  forbidden: [
    {
      name: 'no-circles',
      comment: 'Move what both files need to a third.',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
  ],
  options: { tsPreCompilationDeps: true, exclude: { dynamic: true, path: 'node_modules' } },
};
