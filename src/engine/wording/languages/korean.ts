import type { Language } from "../concepts";

export const korean: Language = {
  code: "ko",
  script: /\p{Script=Hangul}/u,
  terms: {
    account: "계정",
    mailbox: "메일함",
    password: "비밀번호",
    verify: "인증",
    suspend: "정지",
  },
};
