const LINE_PX = 30;

/** How far a wheel has turned, across and down, in CSS pixels. Some browsers count in lines. */
export function wheelPixels({ deltaX, deltaY, deltaMode }: WheelEvent): number[] {
  return [deltaX, deltaY].map((delta) => delta * (deltaMode ? LINE_PX : 1));
}
