const made: { stage: any; view: any; parts: any[] }[] = [];

/** Notes the stage and the view of each element that is made from these definitions from now on. */
export function watchStages(...definitions: any[]): void {
  for (const definition of definitions) {
    const create = definition.view;
    definition.view = (stage: any, status: unknown) => {
      const { add } = stage;
      const parts: any[] = [];
      stage.add = (part: unknown) => {
        parts.push(part);
        add(part);
      };
      const view = create(stage, status);
      made.push({ stage, view, parts });
      return view;
    };
  }
}

const madeFor = ({ shadowRoot }: Element) =>
  made.find(({ stage }) => shadowRoot!.contains(stage.surface.element))!;

/** What the element's view was given, for a test to do what a view would. */
export const stageOf = (element: Element) => madeFor(element).stage;

export const viewOf = (element: Element) => madeFor(element).view;

/** The parts that the element's view has added to its stage. */
export const partsOf = (element: Element) => madeFor(element).parts;
