import { expect } from '@open-wc/testing';
import { findAlike } from '../../src/kit/art/look-alikes.js';
import { createCanvas } from '../../src/platform/canvas.js';
import { paintScene } from '../../src/kit/art/built-in-picture.js';
import { looksOf, readAlike } from '../../src/engine/alike.js';
import { range } from '../../src/engine/numbers.js';

const FOUR = { cols: 4, rows: 4 };

function onWhite(width, height, paint) {
  const pen = createCanvas(width, height);
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.fillStyle = '#c03';
  paint(pen);
  return pen.canvas;
}

function disc(width, height) {
  return onWhite(width, height, (pen) => {
    pen.ellipse(width / 2, height / 2, width / 5, height / 5, 0, 0, 7);
    pen.fill();
  });
}

describe('look-alike tiles', () => {
  const border = range(16).filter((tile) => ![5, 6, 9, 10].includes(tile));

  it('finds the blank tiles around a logo, through JPEG noise too', async () => {
    const logo = disc(403, 397);
    const jpeg = await new Promise((done) => logo.toBlob(done, 'image/jpeg', 0.6));
    expect(findAlike(logo, FOUR)).to.eql([border]);
    expect(findAlike(await createImageBitmap(jpeg), FOUR)).to.eql([border]);
  });

  it('sees a small mark, and a faint tint unless it is lenient', () => {
    const picture = onWhite(400, 400, (pen) => {
      pen.fillRect(40, 40, 3, 3);
      pen.fillStyle = '#f9f9f9';
      pen.fillRect(100, 0, 100, 100);
    });
    expect(findAlike(picture, FOUR)).to.eql([range(16).slice(2)]);
    expect(findAlike(picture, FOUR, false, 4)).to.eql([range(16).slice(1)]);
  });

  it('matches tiles that look the same once turned clockwise', () => {
    const lookOf = looksOf(16, readAlike(findAlike(disc(400, 400), FOUR, true), 16).alike);
    const fits = (tile, cell) => range(4).filter((turn) => lookOf(tile, turn) === lookOf(cell));
    expect([5, 6, 10, 9].map((cell) => fits(5, cell))).to.eql([[0], [1], [2], [3]]);
    expect(fits(9, 5)).to.eql([1]);
    expect(fits(0, 3)).to.eql([0, 1, 2, 3]);
    expect(fits(0, 5)).to.eql([]);
  });

  it('never matches an oblong tile that lies on its side', () => {
    const lookOf = looksOf(16, findAlike(disc(600, 400), FOUR, true));
    expect(range(4).filter((turn) => lookOf(0, turn) === lookOf(3))).to.eql([0, 2]);
    expect(lookOf(5, 2)).to.equal(lookOf(10));
  });

  it('finds none in the built-in picture, which is the same each time', () => {
    const scene = paintScene();
    for (const side of [2, 4, 8, 12, 16]) {
      expect(findAlike(scene, { cols: side, rows: side }), `at ${side}`).to.eql([]);
    }
    expect(paintScene().toDataURL('image/jpeg') === scene.toDataURL('image/jpeg')).to.equal(true);
  });
});
