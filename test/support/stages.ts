const stages = new WeakMap<Element, any>();

/** Notes the stage of each element that is made from these definitions from now on. */
export function watchStages(...definitions: any[]): void {
  for (const definition of definitions) {
    const { view } = definition;
    definition.view = (stage: any, status: unknown) => {
      stages.set(stage.element, stage);
      return view(stage, status);
    };
  }
}

/** What the element's view was given, for a test to do what a view would. */
export const stageOf = (element: Element) => stages.get(element);
