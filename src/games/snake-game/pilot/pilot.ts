import { HEADINGS, type Heading, type Sight } from './sight.js';

export type SnakePilot = (state: Sight) => { type: 'steer'; to: Heading } | undefined;

/** Makes a pilot that takes the free neighbouring cell nearest to the food. */
export function snakePilot(): SnakePilot {
  return ({ cols, rows, heading, snake, food }) => {
    const [foodX, foodY] = food[0] ?? snake[0];
    let to = heading;
    let least = Infinity;
    HEADINGS.forEach((way, turn) => {
      const x = snake[0][0] + [0, 1, 0, -1][turn];
      const y = snake[0][1] + [-1, 0, 1, 0][turn];
      const distance = Math.abs(x - foodX) + Math.abs(y - foodY);
      if (x < 0 || y < 0 || x >= cols || y >= rows || distance >= least) return;
      if (snake.some((part) => part[0] === x && part[1] === y)) return;
      least = distance;
      to = way;
    });
    return to === heading ? undefined : { type: 'steer', to };
  };
}
