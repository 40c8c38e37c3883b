// A plot as an image, for a lab report.

import { download } from "../shared/download";

/** What the style sheet gives a plot, and an image of it has to carry along. */
const STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linejoin",
  "stroke-linecap",
  "stroke-opacity",
  "font",
  "paint-order",
];
/** Image pixels to each of the screen's. */
const SHARPNESS = 3;

/** Saves the plot in a card as a PNG. */
export async function savePlot(card: Element | null, name: string): Promise<void> {
  const plot = card?.querySelector("svg");
  if (!card || !plot) return;
  const copy = plot.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("g > *");
  for (const [index, element] of [...plot.querySelectorAll("g > *")].entries()) {
    const style = getComputedStyle(element);
    copies[index]?.setAttribute("style", STYLES.map((name) => `${name}:${style.getPropertyValue(name)}`).join(";"));
  }
  const [width, height] = [plot.clientWidth * SHARPNESS, plot.clientHeight * SHARPNESS];
  copy.setAttribute("viewBox", `0 0 ${plot.clientWidth} ${plot.clientHeight}`);
  copy.setAttribute(
    "style",
    `width:${width}px;height:${height}px;background:${getComputedStyle(card).backgroundColor}`,
  );
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  canvas.toBlob((file) => file && download(`${name}.png`, file));
}
