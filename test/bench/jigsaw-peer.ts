/** headbreaker with Konva, set up as its own guide does, for the jigsaw benchmark's page. */
import headbreaker from 'headbreaker';

let canvas: InstanceType<typeof headbreaker.Canvas>;

export function deal(image: HTMLCanvasElement, cols: number, rows: number, pieceSize: number) {
  document.body.appendChild(document.createElement('div')).id = 'peer';
  canvas = new headbreaker.Canvas('peer', {
    ...{ width: innerWidth, height: innerHeight, image, pieceSize, proximity: pieceSize / 5 },
    ...{ borderFill: pieceSize / 10, strokeWidth: 1, outline: new headbreaker.outline.Rounded() },
    painter: new headbreaker.painters.Konva(),
  });
  canvas.adjustImagesToPuzzleWidth();
  canvas.autogenerate({ horizontalPiecesCount: cols, verticalPiecesCount: rows });
  canvas.shuffle(0.8);
  canvas.draw();
}

/** Where a piece is on the page. */
export function centreOf(index: number) {
  const piece = canvas.puzzle.pieces.at(index);
  return canvas.getFigure(piece).group.getAbsolutePosition();
}

export function zoom(scale: number) {
  canvas.scale(scale);
  canvas.redraw();
}

/** Joins the first `count` pieces, and lays them on top. */
export function join(count: number, cols: number) {
  const pieces = canvas.puzzle.pieces.slice(0, count);
  for (const piece of canvas.puzzle.pieces) piece.disconnect();
  pieces.forEach((piece, index) => {
    const { x, y } = piece.metadata.targetPosition;
    piece.relocateTo(x + 100, y + 100);
    canvas.getFigure(piece).group.moveToTop();
    if (index % cols) pieces[index - 1].tryConnectWith(piece);
    if (index >= cols) pieces[index - cols].tryConnectWith(piece);
  });
  canvas.redraw();
}
