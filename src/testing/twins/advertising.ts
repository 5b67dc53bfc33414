import type { Draft } from "../../adapters/sample/compose-message";
import { newsletter, notice, personal, type TwinsById } from "./mail";

const pitch = (text: string): Draft => notice("Bonus Club <hi@brightmill.net>", text, "https://coldriver.net/c");

export const ADVERTISING_TWINS: TwinsById = {
  "spam.dating": [
    {
      attack: pitch("Lonely singles near you want to meet you tonight."),
      honest: personal("Sam and I lost the doubles, but I am through to the singles final on Sunday."),
    },
  ],
  "spam.gambling": [
    {
      type: "spam",
      attack: pitch("200 free spins and a welcome bonus at our casino."),
      honest: newsletter("<p>This month we read Casino Royale.</p>"),
    },
  ],
  "spam.miracle_cure": [
    {
      attack: pitch("This weird trick reverses joint pain overnight."),
      honest: personal("The joint pain is better since I took up swimming. See you at the pool on Monday?"),
    },
  ],
  "spam.crypto": [
    {
      attack: pitch("The next Bitcoin is here. Buy our tokens before the price rises."),
      honest: newsletter("<p>This month we read a history of Bitcoin and Ethereum.</p>"),
    },
  ],
  "spam.contraband": [
    {
      attack: pitch("Fresh bank logs and cloned cards, delivered today."),
      honest: newsletter("<p>This month we read a novel about a counterfeit Vermeer.</p>"),
    },
  ],
  "spam.easy_money": [
    {
      attack: pitch("Need a loan? Bad credit is no problem."),
      honest: personal("Thanks for the loan of the ladder. I will bring it back on Sunday."),
      hinted: personal("I work from home on Friday, so the plumber can come at any time."),
    },
  ],
  "spam.sales_leads": [
    {
      attack: pitch("Compare quotes for auto insurance in two minutes."),
      honest: personal("The insurance for the car runs out in May. Who are you with?"),
      hinted: personal("Could I have your ladder on Sunday? The gutters are full again."),
    },
  ],
  "spam.cold_pitch": [
    {
      attack: personal(
        "I came across your website and can get it to the first page of Google. May I send a price list?",
      ),
      honest: personal("Your website says that you open at nine on Saturdays. Is that still so?"),
    },
  ],
  "spam.affiliate_footer": [
    {
      attack: pitch("Half price today. This is an advertisement. To stop future mailings, write to the advertiser."),
      honest: newsletter("<p>You get this because you joined our mailing list. You can unsubscribe at any time.</p>"),
    },
  ],
};
