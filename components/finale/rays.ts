const RAYS = 14;

/** Wedges from the origin, a unit long. */
export const RAYS_PATH = Array.from({ length: RAYS }, (_, ray) => {
  const [from, to] = [ray - 0.22, ray + 0.22].map((turn) => {
    const angle = (2 * Math.PI * (turn + 0.5)) / RAYS;
    return `${Math.cos(angle).toFixed(3)} ${Math.sin(angle).toFixed(3)}`;
  });
  return `M0 0L${from}L${to}z`;
}).join('');
