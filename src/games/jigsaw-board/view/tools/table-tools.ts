import { optional, wanted, type Command, type Share } from '../../../../kit/view.js';
import type { Interaction } from '../interaction.js';
import type { JigsawStage } from '../stage.js';
import { TABLES } from '../table-styles.js';
import type { ReferenceWindow, WindowState } from './reference-window.js';
import { renderScreenReaderButtons } from './screen-reader-buttons.js';
import { renderTools, toolsOf } from './toolbar.js';
import type * as trayTools from './tray-tools.js';

const optionalReference = optional(() => import('./reference-window.js'));
const optionalTrayTools = optional(() => import('./tray-tools.js'));

const TABLE_ICON = 'M12 3q7 8 7 11a7 7 0 0 1-14 0q0-3 7-11z';

/** What lies over the table: the toolbar, the trays and the picture's window. And the table's colour. */
export class TableTools {
  reference?: ReferenceWindow;
  /** Kept here, since a saved game has it before the window's code has come. */
  window: WindowState = { isOpen: false };
  /** An index into `TABLES`. */
  color = 0;
  #interaction!: Interaction;
  #trayTools?: typeof trayTools;
  readonly #stage: JigsawStage;

  constructor(stage: JigsawStage) {
    this.#stage = stage;
  }

  /** The toolbar's buttons, as far as `hud` allows them. */
  get offered(): Command[] {
    return wanted(this.#all, this.#stage.attributes.hud);
  }

  follow(interaction: Interaction): void {
    this.#interaction = interaction;
    this.reference = undefined;
    this.window = { isOpen: false };
  }

  colorTable(index: number): void {
    const stage = this.#stage.surface.element.parentElement;
    this.color = index % TABLES.length;
    if (this.color) stage?.setAttribute('data-table', TABLES[this.color]);
    else stage?.removeAttribute('data-table');
  }

  sortByColor(): void {
    this.#stage.optionals.use(optionalTrayTools, (tools) => tools.sortByColor(this.#interaction));
  }

  /** `choices` are the pieces that a screen reader may pick. */
  present(choices: () => number[]): Share {
    const { play, attributes, t } = this.#stage;
    const { acceptsInput } = play;
    const [interaction, reference] = [this.#interaction, this.reference];
    const nextColor = (): void => {
      this.colorTable(this.color + 1);
      void this.#stage.refresh();
    };
    const trayBar = interaction.trays.areShown ? this.#trayTools?.renderTrays(interaction) : '';
    const { isOpen } = this.window;
    return {
      commands: [
        // The window takes the place of the look at the picture, which would cover the table.
        { id: 'picture', pressed: isOpen, run: () => this.#toggleReference() },
        { id: 'table', label: t('jigsaw.table'), icon: TABLE_ICON, run: nextColor },
        ...this.#all.map((tool) => (acceptsInput ? tool : { ...tool, keys: [] })),
      ],
      overlay: acceptsInput
        ? [
            renderTools(interaction, this.offered, trayBar),
            (isOpen && !attributes.mystery && reference?.element) || '',
            renderScreenReaderButtons(interaction, choices),
          ]
        : [],
    };
  }

  rendered(): void {
    const { optionals, play, refresh } = this.#stage;
    // A game may be restored before there is a stage to colour.
    this.colorTable(this.color);
    if (!play.acceptsInput) return;
    if (this.window.isOpen && !this.reference) {
      const code = optionals.ask(optionalReference);
      this.reference = code && new code.ReferenceWindow(this.#interaction, this.window);
      if (code) void refresh();
    }
    this.reference?.fill();
    if (!this.#interaction.trays.areShown) return;
    if (this.#trayTools) return this.#trayTools.fitNames(this.#interaction);
    this.#trayTools = optionals.ask(optionalTrayTools);
    if (this.#trayTools) void refresh();
  }

  get #all(): Command[] {
    const interaction = this.#interaction;
    return toolsOf(interaction.world.groups.length, this.#stage.t, interaction);
  }

  #toggleReference(): void {
    this.#stage.optionals.use(optionalReference, ({ ReferenceWindow }) =>
      (this.reference ??= new ReferenceWindow(this.#interaction, this.window)).toggle(),
    );
  }
}
