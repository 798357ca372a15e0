import type * as en from "../en/voice.ts";

export const voice: typeof en.voice = {
  greeting: "Oi! Toque em mim e eu repito.",
  missing:
    "Este aparelho não tem uma voz em português, então o Tux não fala. Um adulto pode instalar uma nas configurações do aparelho.",
  repeat: "Ouvir de novo",
};
