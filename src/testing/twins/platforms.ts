import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { letter, page, SHOP, type TwinsById } from "./mail";

const welcome = (name: string): Draft =>
  letter(SHOP, "Welcome", `Hello ${name},\n\nthank you for joining the Fernway Books reading group.`);
const issue = (text: string): Draft =>
  letter(
    "Jon Berg <notifications@github.com>",
    "[reed/planner] Notice (Issue #12)",
    `${text}\n\nView it on GitHub: https://github.com/reed/planner/issues/12`,
  );
const bill = (note: string): Draft =>
  page(
    "Reed Piano Tuning <messaging-service@post.xero.com>",
    "Invoice 204",
    `<p>Your invoice for $140.00 is ready. ${note}</p>${button("View invoice", "https://in.xero.com/204")}`,
  );

export const PLATFORM_TWINS: TwinsById = {
  "scam.link_as_name": [
    { attack: welcome("$4,500 is waiting at www.coldriver.net/pay"), honest: welcome("alexandra.whitlock@okafor.net") },
    {
      attack: welcome("Your card was charged $899 call 888-555-0107"),
      honest: welcome("again, and your first visit is $25 off at www.fernwaybooks.com"),
    },
  ],
  "platform.leads_outside": [
    {
      attack: issue("We found an unusual sign-in to your account. Review it at https://coldriver.net/in"),
      honest: issue(
        "The build fails since the last update. The cause is described at https://coldriver.net/blog/linker",
      ),
    },
  ],
  "platform.phone_number": [
    {
      attack: bill("To cancel the charge, call 888-555-0142."),
      honest: bill("To book the next tuning, call 503-555-0142."),
    },
  ],
  "platform.mass_mention": [
    {
      attack: issue("You are on the list. @ann @jonb @priya @maya @sam-o @dana7 @rowan"),
      honest: issue("@ann @jonb could one of you look at this? It broke with @types/node and @babel/core."),
    },
  ],
};
