import type { Arcade, Direction } from '../../../kit/rules.js';
import {
  directionPad,
  showsWord,
  type ArcadeStage,
  type ArcadeStatus,
  type Share,
} from '../../../kit/view.js';
import type { SnakeAction, SnakeTypes } from '../rules/index.js';
import { isDuel } from '../rules/options.js';

type Game = Arcade<SnakeTypes>;

const PAD_ICON = 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z';

/** The direction pad, and the button that turns it on. */
export class Pad {
  isOn = false;
  readonly #stage: ArcadeStage<SnakeTypes>;
  readonly #status: ArcadeStatus;
  readonly #act: (action: SnakeAction) => void;

  constructor(
    stage: ArcadeStage<SnakeTypes>,
    status: ArcadeStatus,
    act: (action: SnakeAction) => void,
  ) {
    this.#act = act;
    this.#stage = stage;
    this.#status = status;
    stage.add(this);
  }

  isShown(game: Game): boolean {
    return this.isOn && this.#isOffered(game) && !this.#stage.play.isReplay;
  }

  reset(): void {
    this.isOn = false;
  }

  present(game: Game): Share {
    const stage = this.#stage;
    const { t } = stage;
    const label = t('snake.pad');
    const run = (): void => {
      this.isOn = !this.isOn;
      void stage.refresh();
    };
    const steer = (to: Direction): void => {
      stage.surface.element.focus({ preventScroll: true });
      this.#act({ type: 'steer', to });
    };
    const toggle = { id: 'pad', icon: PAD_ICON, label, rank: 3, pressed: this.isOn, run };
    return {
      commands: [this.#isOffered(game) && toggle],
      overlay: [this.isShown(game) ? directionPad(label, (to) => t(`snake.pad.${to}`), steer) : ''],
    };
  }

  /** In a duel, each player has half of the board instead. */
  #isOffered({ options }: Game): boolean {
    const { hud } = this.#stage.attributes;
    return showsWord(hud, 'pad', this.#status.device.hasTouch) && !isDuel(options.mode);
  }
}
