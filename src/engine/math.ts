export interface Vector {
  x: number;
  y: number;
}

export const RADIANS_PER_DEGREE = Math.PI / 180;

export const clamp = (value: number, low: number, high: number): number =>
  value < low ? low : value > high ? high : value;

export const magnitude = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** Like `Math.sin` to 1e-11, but from arithmetic alone, which every JavaScript engine rounds alike. */
export function sine(angle: number): number {
  const halfTurns = Math.round(angle / Math.PI);
  const x = angle - halfTurns * Math.PI;
  let series = 1;
  for (let n = 14; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return halfTurns % 2 ? -x * series : x * series;
}

export const cosine = (angle: number): number => (angle ? sine(angle + Math.PI / 2) : 1);

export const distance = (a: Vector, b: Vector): number => magnitude(a.x - b.x, a.y - b.y);

export function rotate({ x, y }: Vector, degrees: number): Vector {
  const cos = cosine(degrees * RADIANS_PER_DEGREE);
  const sin = sine(degrees * RADIANS_PER_DEGREE);
  return { x: cos * x - sin * y, y: sin * x + cos * y };
}
