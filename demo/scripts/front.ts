import { fillCodeBlock } from '../../builder/view/code.js';

for (const block of document.querySelectorAll<HTMLElement>('.code')) {
  fillCodeBlock(block, block.textContent);
}
