// `edmonds-blossom` itself leaves variables undeclared, and so throws in a strict bundle. This fork declares them.
declare module "edmonds-blossom-fixed" {
  /** The heaviest matching, as each vertex's mate or -1. With `isLargest`, the heaviest of those with most edges. */
  export default function blossom(edges: [from: number, to: number, weight: number][], isLargest: boolean): number[];
}
