import { expect } from '@open-wc/testing';
import { loadPicture } from '../../src/controllers/picture-loader.js';

const svg = (attributes, content) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${content}</svg>`)}`;

async function colorsAt(source, ...points) {
  const { canvas } = await loadPicture(source, { maxPixels: 4e6 });
  const context = canvas.getContext('2d');
  return points.map(([x, y]) =>
    context.getImageData(x * canvas.width, y * canvas.height, 1, 1).data.join(),
  );
}

describe('the picture loader', () => {
  const halves = (x, width, height) =>
    `<rect width="${width}" height="${height}" fill="red"/><rect x="${x}" width="${x}" height="${height}" fill="blue"/>`;
  const unsized = {
    'absolute units': svg('', halves(150, 300, 150)),
    percentages: svg('', halves('50%', '100%', '100%')),
    'a viewBox': svg('viewBox="0 0 20 10"', halves(10, 20, 10)),
  };
  for (const [name, source] of Object.entries(unsized)) {
    it(`fills the picture with an SVG of no size that has ${name}`, async () => {
      const colors = await colorsAt(source, [0.45, 0.9], [0.55, 0.9], [0.98, 0.1]);
      expect(colors).to.deep.equal(['255,0,0,255', '0,0,255,255', '0,0,255,255']);
    });
  }

  it('puts white art on a dark backdrop, and dark art on a light one', async () => {
    const dot = (fill) => svg('viewBox="0 0 9 9"', `<circle cx="4" cy="4" r="3" fill="${fill}"/>`);
    expect(await colorsAt(dot('white'), [0, 0])).to.deep.equal(['57,64,79,255']);
    expect(await colorsAt(dot('black'), [0, 0])).to.deep.equal(['253,252,249,255']);
  });
});
