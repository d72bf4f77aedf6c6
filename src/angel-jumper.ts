import { arcadeElement } from './host/arcade/element.js';
import { angelJumper } from './games/angel-jumper/definition.js';
import { define } from './host/define.js';

/**
 * An endless climb: the angel bounces by itself, and the player steers it from platform to platform.
 *
 * @tag angel-jumper
 * @slot hero - A picture in place of the angel.
 * @slot platform - A picture in place of each platform.
 * @slot spring - A picture in place of each spring.
 * @slot enemy - A picture in place of the thundercloud.
 * @slot powerup - A picture in place of the star, the wings and the shield.
 * @cssprop --playtags-sky - The sky, in place of its colours and scenery.
 * @cssprop --playtags-fence - The pillars beside the climb.
 */
export class AngelJumper extends arcadeElement(angelJumper) {}

define('angel-jumper', AngelJumper);

declare global {
  interface HTMLElementTagNameMap {
    'angel-jumper': AngelJumper;
  }
}
