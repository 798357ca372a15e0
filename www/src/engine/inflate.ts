// A module of its own, so that only a browser without `DecompressionStream` fetches it.
export { unzlibSync as inflate } from "fflate";
