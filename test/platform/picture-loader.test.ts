import { expect } from '@open-wc/testing';
import { createCanvas } from '../../src/platform/canvas.js';
import { loadPicture } from '../../src/platform/picture-loader.js';
import { PictureSlot } from '../../src/platform/picture.js';
import { redefine } from '../conformance/kit/stub.js';
import { hostFile, testCanvas, testPicture, until } from '../support/index.js';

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

  for (const size of ['viewBox="0 0 40 10"', 'width="64" height="16" viewBox="0 0 40 10"']) {
    it(`draws an SVG with ${size} large, though its address does not say what it is`, async () => {
      const file = await (await fetch(svg(size, '<circle cx="20" cy="5" r="4"/>'))).blob();
      const { canvas } = await loadPicture(URL.createObjectURL(file), { maxPixels: 4e6 });
      expect(canvas.width).to.equal(2048);
    });
  }

  it('leaves a small bitmap at its size', async () => {
    const { canvas } = await loadPicture(testPicture(201, 99), { maxPixels: 4e6 });
    expect(canvas.width).to.equal(201);
  });

  it('gives up its pixels, and has the same ones when they are next asked for', async () => {
    const picture = await loadPicture(svg('', '<circle cx="99" cy="75" r="60"/>'), {
      maxPixels: 1e4,
    });
    const { canvas } = picture;
    const before = canvas.toDataURL();
    picture.release();
    expect(canvas.width).to.equal(1);
    expect(picture.canvas).to.equal(canvas);
    expect(canvas.toDataURL()).to.equal(before);
  });

  it('frees a picture that another replaces', async () => {
    const slot = new PictureSlot(() => {});
    slot.request(testCanvas(), { maxPixels: 4e6 });
    const { canvas } = await until(() => slot.picture);
    slot.request(testCanvas(), { maxPixels: 4e6 });
    expect(canvas.width * canvas.height).to.equal(1);
  });

  it('makes do with a smaller picture when canvas memory is short, and else says so', async () => {
    const source = testCanvas(1200, 800);
    const { getContext } = HTMLCanvasElement.prototype;
    let pixelsLeft = 300_000;
    redefine(HTMLCanvasElement.prototype, 'getContext', {
      value(this: HTMLCanvasElement) {
        return this.width * this.height > pixelsLeft ? null : getContext.call(this, '2d');
      },
    });
    expect((await loadPicture(source, { maxPixels: 4e6 })).canvas.width).to.equal(600);
    pixelsLeft = 0;
    const failure = await loadPicture(source, { maxPixels: 4e6 }).catch(({ message }) => message);
    expect(failure).to.equal('pictureMemory');
    expect(createCanvas(90, 60).canvas.width).to.equal(90);
  });

  for (const [format, start, name, key] of [
    ['HEIC', '\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'renamed.jpg', 'pictureFormat'],
    ['HEIF', '\0\0\0\x18ftypmif1\0\0\0\0mif1heic', 'download', 'pictureFormat'],
    ['TIFF', 'MM\0*\0\0\0\x08', 'scan.png', 'pictureFormat'],
    ['AVIF', '\0\0\0\x18ftypmif1\0\0\0\0mif1avif', 'cut.avif', 'pictureFailed'],
    ['text', 'Not a picture', 'notes.heic', 'pictureFailed'],
  ]) {
    it(`knows ${format} by its bytes, in a file named ${name}`, async () => {
      const file = new File([start], name, { type: 'image/jpeg' });
      const src = `${URL.createObjectURL(file)}#${name}`;
      for (const source of [file, src, Object.assign(new Image(), { src })]) {
        const failure = await loadPicture(source, { maxPixels: 64 }).catch(
          ({ message }) => message,
        );
        expect(failure, `${source}`).to.equal(key);
      }
    });
  }

  it('goes by the name where another origin keeps the bytes to itself', async () => {
    const src = await hostFile('phone.heic', new Blob(['\0\0\0\x18ftypheic']));
    const failure = await loadPicture(src, { maxPixels: 64 }).catch(({ message }) => message);
    expect(failure).to.equal('pictureFormat');
  });

  it('puts white art on a dark backdrop, and dark art on a light one', async () => {
    const dot = (fill) => svg('viewBox="0 0 9 9"', `<circle cx="4" cy="4" r="3" fill="${fill}"/>`);
    expect(await colorsAt(dot('white'), [0, 0])).to.deep.equal(['57,64,79,255']);
    expect(await colorsAt(dot('black'), [0, 0])).to.deep.equal(['253,252,249,255']);
  });
});
