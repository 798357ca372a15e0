declare module "edmonds-blossom" {
  /** The heaviest matching, as each vertex's mate or -1. With `isLargest`, the heaviest of those with most edges. */
  export default function blossom(edges: [from: number, to: number, weight: number][], isLargest: boolean): number[];
}
