export interface Bar {
  label: string;
  ms: number;
  isBaseline?: boolean;
}

const ROW = 30;
const LEFT = 230;
const SPAN = 380;

/** Horizontal bars of delay, with a line at one network hop. */
export function chart(title: string, bars: Bar[], hopMs: number): string {
  const scale = SPAN / Math.max(...bars.map(({ ms }) => ms));
  const height = 74 + bars.length * ROW;
  const hop = LEFT + hopMs * scale;
  const rows = bars.map(({ label, ms, isBaseline }, index) => {
    const y = 46 + index * ROW;
    return `<text x="${LEFT - 10}" y="${y + 15}" text-anchor="end">${label}</text>
<rect x="${LEFT}" y="${y}" width="${(ms * scale).toFixed(1)}" height="20" rx="4" fill="${isBaseline ? '#6b7194' : '#f2c879'}"/>
<text x="${(LEFT + ms * scale + 8).toFixed(1)}" y="${y + 15}">${Math.round(ms)} ms</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 690 ${height}" font-family="sans-serif" font-size="13" fill="#e9eaf6">
<title>${title}</title>
<rect width="690" height="${height}" rx="12" fill="#14172e"/>
<text x="20" y="28" font-weight="bold">${title}</text>
<path d="M${hop.toFixed(1)} 40V${height - 28}" stroke="#9aa0c8" stroke-dasharray="3 3"/>
<text x="${hop.toFixed(1)}" y="${height - 12}" text-anchor="middle" fill="#9aa0c8">one hop</text>
${rows.join('\n')}
</svg>
`;
}
