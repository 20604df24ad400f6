export interface Oscillation {
  /** From the point of rest. */
  offset: number;
  velocity: number;
}

/**
 * Where x″ + 2ζω·x′ + ω²·x = 0 is after t seconds. It is exact, so it does not matter how time is
 * cut into frames. With λ = ζω and μ = ω·√|1 − ζ²|:
 *
 *   x(t) = x₀·C + (v₀ + λ·x₀)·S      v(t) = v₀·C − (λ·v₀ + ω²·x₀)·S
 *
 * where C = e^(−λt)·cos(μt) and S = e^(−λt)·sin(μt) / μ, or their hyperbolic twins if ζ ≥ 1.
 */
export function oscillate(
  { offset, velocity }: Oscillation,
  frequency: number,
  dampingRatio: number,
  seconds: number,
): Oscillation {
  const decay = dampingRatio * frequency;
  const rate = frequency * Math.sqrt(Math.abs(1 - dampingRatio ** 2));
  let c, s;
  if (dampingRatio < 1) {
    const envelope = Math.exp(-decay * seconds);
    c = envelope * Math.cos(rate * seconds);
    s = (envelope * Math.sin(rate * seconds)) / rate;
  } else {
    // The growing exponential is folded into the envelope, where it cannot overflow.
    const envelope = Math.exp((rate - decay) * seconds);
    const gap = -Math.expm1(-2 * rate * seconds);
    c = envelope * (1 - gap / 2);
    s = envelope * (rate ? gap / (2 * rate) : seconds);
  }
  return {
    offset: offset * c + (velocity + decay * offset) * s,
    velocity: velocity * c - (decay * velocity + frequency ** 2 * offset) * s,
  };
}
