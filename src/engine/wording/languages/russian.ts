import type { Language } from "../concepts";

export const russian: Language = {
  code: "ru",
  script: /\p{Script=Cyrillic}/u,
  terms: {
    account: "аккаунт*, учетн*",
    mailbox: "почтовый ящик",
    password: "парол*",
    verify: "подтверд*",
    update: "обнов*",
    suspend: "заблокир*",
    expire: "истека*",
    parcel: "посылк*",
    intrusion: "взлом*",
    exposure: "контакт*",
    coin: "биткоин*, биткойн*",
    fortune: "миллион*",
    windfall: "наследств*",
    urgency: "срочно",
    chosen: "выигр*",
    prize: "приз*",
    dating: "знакомств*",
    gambling: "казино",
    easyMoney: "заработ*",
    unsubscribe: "отписат*",
  },
};
