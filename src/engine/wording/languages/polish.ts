import type { Language } from "../concepts";

export const polish: Language = {
  code: "pl",
  commonWords: `się nie jest na w z że do to i o od po dla aby oraz jak czy przez twoje twoja
      twój został została zostało prosimy jeśli lub`,
  terms: {
    password: "hasło, hasła",
    verify: "zweryfik*, potwierdź",
    update: "zaktualizuj",
    suspend: "zablokow*",
    parcel: "paczk*, przesyłk*",
    parcelProblem: "dopłat*",
    windfall: "charytatyw*, darowizn*",
    chosen: "wygrał*, gratulacje",
    prize: "nagrod*",
    gambling: "kasyn*",
  },
};
