import font from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2?inline';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasm from '@resvg/resvg-wasm/index_bg.wasm?url&inline';

const bytesOf = async (dataUrl: string): Promise<Uint8Array> => (await fetch(dataUrl)).bytes();

await initWasm(await bytesOf(wasm));
const fontBuffers = [await bytesOf(font)];

/** Chats and forums do not show an SVG as a link's picture. */
export function pngOf(svg: string): Uint8Array<ArrayBuffer> {
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  const png = new Uint8Array(image.asPng());
  image.free();
  drawing.free();
  return png;
}
