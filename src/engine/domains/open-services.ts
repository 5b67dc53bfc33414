// Real services whose authenticated mail carries other people's words. Their name vouches for the envelope, never for
// what is inside.
import { wordSet } from "../text/word-list";
import type { Domain } from "./site";

/** Anyone can sign up at these and have them write to anyone. */
const OPEN_SERVICES = wordSet(`
  github.com gitlab.com bitbucket.org atlassian.net atlassian.com trello.com asana.com monday.com notion.so airtable.com figma.com canva.com miro.com
  smartsheet.com clickup.com slack.com zoom.us webex.com calendly.com cal.com eventbrite.com meetup.com evite.com paperlesspost.com punchbowl.com lu.ma luma-mail.com
  zendesk.com freshdesk.com helpscout.net zohodesk.com intercom-mail.com docusign.net docusign.com adobesign.com echosign.com hellosign.com pandadoc.net
  pandadoc.com signnow.com dropbox.com dropboxmail.com box.com wetransfer.com sharepointonline.com jotform.com typeform.com surveymonkey.com
  surveymonkeyuser.com wufoo.com formspree.io intuit.com xero.com freshbooks.com waveapps.com zohoinvoice.com zohobooks.com squareup.com stripe.com bill.com
  wix.com wixanswers.com squarespace.info wordpress.com shopifyemail.com sf-notifications.com zohosign.com boldsign.com typeform.io cognitoforms.com gorgias.io tawk.email kickserv.com bandsintown.com
`);

/** Marketplaces, social networks and payment services, whose members write to each other. */
const MEMBER_SERVICES = wordSet(`
  paypal venmo wise cash square revolut airbnb booking ebay etsy vinted gumtree craigslist kleinanzeigen marktplaats leboncoin olx fiverr upwork
  zillow facebookmail instagram linkedin x tiktok youtube discord redditmail nextdoor pinterest adobe apple google microsoft
`);
const ORDINARY_SUFFIX = /^(?:com|org|(?:com?\.)?[a-z]{2})$/;

const OPEN_ADDRESS =
  /^(?:calendar-|drive-shares|comments-|forms-|classroom|looker|appsheet|invites@microsoft|\S*@(?:\w+\.)?teams\.(?:mail\.)?microsoft|no-reply-powerbi)/;
/** The kinds of notice in which a service passes something on. */
const PASSED_ON =
  /invoice|request|estimate|invit|shared|messag|mention|tagged|comment|repl(?:y|ied)|sent you|added (?:you )?to|assigned|event|sign:|#\d|rechnung|nachricht|bericht|factur|mensa[jg]e/i;

export const isOpenService = ({ site }: Domain): boolean => OPEN_SERVICES.has(site);

/** A service also writes for itself, about its own accounts, and then does so under its own name. */
export function relaysUserContent(address: string, plainName: string, domain: Domain, subject: string): boolean {
  if (isOpenService(domain)) return !domain.label.startsWith(plainName) || PASSED_ON.test(subject);
  const isMemberService = MEMBER_SERVICES.has(domain.label) && ORDINARY_SUFFIX.test(domain.suffix);
  return isMemberService && (OPEN_ADDRESS.test(address) || PASSED_ON.test(subject));
}
