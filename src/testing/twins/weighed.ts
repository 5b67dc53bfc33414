import { enclosing, forwarding, lure, newsletter, notice, PHISH, personal, shipped, type TwinsById } from "./mail";

export const WEIGHED_TWINS: TwinsById = {
  "text.unwanted_wording": [
    {
      attack: personal(
        "Congratulations dear winner! Claim your exclusive reward now. Click here, this limited offer expires today.",
      ),
      honest: personal(
        "Congratulations on winning the quiz! Your prize is still in my car, so I will bring it on Thursday.",
      ),
    },
  ],
  "sender.unwanted_address": [
    {
      attack: notice(
        "Fernway Books <xk4471@vbtw82.xkqzvbtw.top>",
        "Your order has shipped.",
        "https://vbtw82.xkqzvbtw.top/o/1",
      ),
      honest: shipped(),
    },
  ],
  "message.enclosed_threat": [
    {
      type: "phishing",
      attack: forwarding("Please do this today.", PHISH),
      honest: forwarding("Is this genuine?", PHISH),
    },
    {
      type: "phishing",
      attack: enclosing("Please see the attached.", PHISH),
      honest: enclosing("This looks like phishing to me. What do you think?", PHISH),
    },
    {
      type: "phishing",
      attack: enclosing("See attached.", lure("https://signin-4471.pages.dev/")),
      honest: enclosing("See attached.", newsletter("")),
    },
    {
      type: "phishing",
      attack: enclosing("See attached.", PHISH, { subject: "Undelivered mail" }),
      honest: enclosing("See attached.", PHISH, { from: "MAILER-DAEMON@okafor.net", subject: "Undelivered mail" }),
    },
  ],
};
