import { define } from './host/define.js';
import { PlaytagsRoom } from './wrappers/room/element.js';

export { PlaytagsRoom };
export type { RoomEventMap, RoomMember, RoomState } from './wrappers/room/types.js';

define('playtags-room', PlaytagsRoom);

declare global {
  interface HTMLElementTagNameMap {
    'playtags-room': PlaytagsRoom;
  }
}
