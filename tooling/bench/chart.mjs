import { figure } from "./measure.mjs";

const [ROW, LEFT, WIDTH, TOP] = [18, 150, 520, 46];
const TICKS = [0.25, 0.5, 1, 2, 5, 10, 20, 50, 100];

/** An SVG of each workload's lead, on a log scale, as a bar from 1x. */
export function chartOf(leads) {
  const x = (lead) => Math.round(LEFT + (WIDTH * Math.log(lead / TICKS[0])) / Math.log(TICKS.at(-1) / TICKS[0]));
  const bottom = TOP + ROW * leads.length;
  const grid = TICKS.map(
    (tick) =>
      `<path d="M${x(tick)} ${TOP - 4}V${bottom}" stroke="${tick === 1 ? "#555" : "#ddd"}"/><text x="${x(tick)}" y="${TOP - 8}" text-anchor="middle">${tick}x</text>`,
  );
  const bars = leads.map(([name, lead], index) => {
    const y = TOP + ROW * index;
    const [from, to] = [x(1), x(Math.min(Math.max(lead, TICKS[0]), TICKS.at(-1)))].sort((a, b) => a - b);
    const bar = `<rect x="${from}" y="${y + 3}" width="${to - from}" height="${ROW - 6}" fill="${lead < 1 ? "#c2571a" : "#2a6fb0"}"/>`;
    return `<text x="8" y="${y + 13}">${name}</text>${bar}<text x="${to + 5}" y="${y + 13}">${figure(lead)}x</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${LEFT + WIDTH + 50} ${bottom + 8}" font-family="sans-serif" font-size="12" fill="#222">
<title>Bashkit's lead over the faster peer</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="8" y="18" font-weight="bold">Times as fast as the faster peer that gave the right answer</text>
${[...grid, ...bars].join("\n")}
</svg>
`;
}
