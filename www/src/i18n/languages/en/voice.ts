export const voice = {
  greeting: "Hello! Press me and I’ll say it again.",
  missing:
    "This device has no English voice of its own, so Tux can’t speak. One can be added in the device’s settings.",
  repeat: "Say it again",
};
