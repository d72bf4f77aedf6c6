import { define } from './element/define.js';
import { AngelJumper } from './games/angel-jumper/element.js';

define('angel-jumper', AngelJumper);

export { AngelJumper };

declare global {
  interface HTMLElementTagNameMap {
    'angel-jumper': AngelJumper;
  }
}
