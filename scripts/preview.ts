// The picture that a chat shows beside a link: a board in mid-game, in the icon's wood and seeds.

export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };

const ROWS = [
  [5, 0, 3, 6, 1, 4],
  [2, 5, 4, 1, 7, 3],
];
const SEED_COLOURS = ["#bccd92", "#f6e7c4", "#ec8654"];
const GOLDEN_ANGLE = 137.5;

export function previewPicture(icon: string): string {
  const houses = ROWS.flatMap((row, rank) =>
    row.map((seeds, file) => house(185 + 166 * file, 222 + 180 * rank, seeds)),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${PREVIEW.width} ${PREVIEW.height}">
    ${icon.match(/<linearGradient.*/g)?.join("")}
    <rect width="100%" height="100%" fill="#faf4e8"/>
    <rect x="60" y="117" width="1080" height="424" rx="96" fill="#8a5526"/>
    <rect x="60" y="97" width="1080" height="424" rx="96" fill="url(#wood)"/>
    ${houses.join("")}
  </svg>`;
}

function house(x: number, y: number, count: number): string {
  const seeds = Array.from({ length: count }, (_, index) => {
    const isInMiddle = count === 1 || (count > 5 && index === 0);
    const turn = x + (360 * index) / (count > 5 ? count - 1 : count);
    const reach = isInMiddle ? 0 : 14 + 4.4 * count;
    return `<g transform="rotate(${turn}) translate(${reach}) rotate(${60 + ((index * GOLDEN_ANGLE) % 60)})">
      <ellipse rx="21" ry="16.5" fill="${SEED_COLOURS[(index + x + y) % 3]}" stroke="#361a09" stroke-opacity=".5" stroke-width="2"/>
      <path d="M-11-3q3-5 10-6.4" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" opacity=".8"/>
    </g>`;
  });
  return `<g transform="translate(${x} ${y})">
    <circle cy="4" r="73" fill="#ffe6b8"/><circle r="73" fill="url(#hollow)"/>${seeds.join("")}
  </g>`;
}
