import type { Language } from "../concepts";

export const turkish: Language = {
  code: "tr",
  commonWords: `ve bir bu için ile olarak lütfen değil daha çok veya ama gibi kadar sonra sayın
      merhaba size sizin olan tüm de da`,
  terms: {
    account: "hesab*",
    password: "şifre*",
    verify: "doğrula*",
    update: "güncelle*",
    suspend: "askıya",
    parcel: "kargo*",
  },
};
