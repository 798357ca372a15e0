import type * as en from "../en/voice.ts";

export const voice: typeof en.voice = {
  greeting: "Olá! Toca em mim e eu repito.",
  missing:
    "Este aparelho não tem uma voz em português, por isso o Tux não fala. Um adulto pode instalar uma nas definições do aparelho.",
  repeat: "Ouvir outra vez",
};
