import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { letter, notice, page, personal, SHOP, shipped, type TwinsById } from "./mail";

// These speak for a message: each fires on the honest mail, and not on the attack that imitates it.
const AWAY = "https://coldriver.net/in";
const reminder = (url: string): Draft =>
  notice("Elm Street Clinic <no-reply@carebook.com>", "Your appointment is on Tuesday at ten.", url, {
    subject: "Your appointment",
  });
const films = (more?: Partial<Draft>): Draft =>
  notice("Netflix <info@netflixmailer.com>", "New films this week.", "https://www.netflix.com/new", more);
const bounce = (url: string): Draft =>
  page(
    "Mail Delivery System <MAILER-DAEMON@brightmill.net>",
    "Undelivered mail",
    `<p>Your letter was refused: 550 5.1.1 no such user.</p>${button("Details", url)}`,
  );
const alert = (url: string): Draft =>
  letter("TrueNAS <root@nas.lan>", "Alert: pool tank is degraded", `Disk sda has failed: ${url}`, {
    authentication: undefined,
  });

export const TRUST_TWINS: TwinsById = {
  "trust.authenticated": [
    { attack: notice(SHOP, "Your order has shipped.", AWAY), honest: shipped() },
    { attack: shipped({ authentication: "fail" }), honest: shipped() },
  ],
  "trust.links_home": [
    {
      attack: notice(
        "Parcel Notice <info@parcel-notice.com>",
        "Your order has shipped.",
        "https://parcel-notice.com/o/1",
      ),
      honest: shipped({ authentication: undefined }),
    },
  ],
  "trust.portal": [
    {
      attack: { ...reminder("https://app.carebook.com/a"), headers: { "Reply-To": "desk4471@gmail.com" } },
      honest: reminder("https://app.carebook.com/a"),
    },
  ],
  "trust.known_sender": [
    {
      attack: notice("PayPal <service@paypal.com>", "Billing Desk wants $749.00.", "https://www.paypal.com/pay", {
        subject: "You have a money request",
      }),
      honest: notice(
        "PayPal <service@paypal.com>",
        "Your statement for March is ready.",
        "https://www.paypal.com/activity",
      ),
    },
  ],
  "trust.leads_to_brand": [{ attack: films({ headers: { "Reply-To": "desk4471@gmail.com" } }), honest: films() }],
  "trust.harmless_links": [
    {
      attack: personal("Look at this https://www.google.com/amp/s/coldriver.net/in"),
      honest: personal("Look at this https://www.google.com/maps/place/Fernway"),
    },
  ],
  "trust.delivery_report": [{ attack: bounce(AWAY), honest: bounce("https://brightmill.net/550") }],
  "trust.local_machine": [
    { attack: alert("http://203.0.113.5/ui/storage"), honest: alert("http://192.168.1.20/ui/storage") },
  ],
};
