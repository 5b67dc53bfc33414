import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { ASK, advert, letter, lure, MAYA, newsletter, notice, page, personal, STRANGER, type TwinsById } from "./mail";

const safeLink = (url: string): string =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}`;
const luring = (html: string): Draft => page(STRANGER, "Your account", `<p>${ASK}</p>${html}`);
const passedOn = (url: string): Draft =>
  personal(
    `I finally put my garden planner online, have a look when you have time: ${url} Tell me what you think on Sunday.`,
    { subject: "My project" },
  );
const logo = (url: string): string => `<img src="${url}" width="120" height="40">`;
const buttons = (...urls: string[]): string =>
  ["Order now", "Our range", "Unsubscribe"].map((label, at) => button(label, urls[at % urls.length] ?? "")).join("");

export const LINK_TWINS: TwinsById = {
  "link.disguised": [
    {
      type: "phishing",
      attack: luring(button("https://www.harborcu.org/login", "https://coldriver.net/x")),
      honest: newsletter(button("www.nytimes.com", "https://fernway.us4.list-manage.com/track/click?u=1")),
    },
  ],
  "link.disguised_as_brand": [
    {
      type: "phishing",
      attack: page(STRANGER, "Your account", button("www.paypal.com", safeLink("https://coldriver.net/x"))),
      honest: page(
        MAYA,
        "Your account",
        `Here is the page I meant: ${button("www.paypal.com", safeLink("https://www.paypal.com/"))}`,
      ),
    },
  ],
  "link.user_info": [
    {
      type: "phishing",
      attack: lure("https://www.paypal.com@coldriver.net/in"),
      honest: newsletter(button("Our posts", "https://medium.com/@fernway")),
    },
  ],
  "link.encoded_address": [
    {
      type: "phishing",
      attack: lure("http://3405803781/in"),
      honest: letter(
        "TrueNAS <root@nas.lan>",
        "Alert: pool tank is degraded",
        "Disk sda has failed. Replace it immediately: http://192.168.1.20/ui/storage",
        { authentication: undefined },
      ),
    },
  ],
  "link.confusable": [
    {
      attack: lure("https://www.xn--pple-43d.com/in"),
      honest: newsletter(button("Our German partner", "https://xn--bcher-haus-9db.de/")),
    },
  ],
  "link.lookalike": [
    { attack: lure("https://usps.com-track.net/a"), honest: newsletter(button("Track", "https://tools.usps.com/go")) },
    {
      type: "phishing",
      attack: lure("https://paypal.com.coldriver.net/in"),
      honest: newsletter(button("Pay online", "https://www.paypal.com/pay")),
    },
  ],
  "link.mail_button": [
    {
      attack: luring(button("Confirm", "mailto:desk4471@gmail.com")),
      honest: newsletter(button("Write to us", "mailto:fernwaybooks@gmail.com")),
    },
  ],
  "link.ip_address": [
    {
      type: "phishing",
      attack: lure("http://203.0.113.5/in"),
      honest: notice(
        "Router <router@home.example>",
        "Unusual login attempt blocked. Sign in to review it.",
        "http://10.0.0.1:8080/log",
        { authentication: undefined },
      ),
    },
  ],
  "link.shortener": [
    {
      type: "phishing",
      attack: lure("https://bit.ly/3xYz"),
      honest: passedOn("https://bit.ly/3xYz"),
      hinted: newsletter(button("Map", "https://bit.ly/3xYz")),
    },
  ],
  "link.free_hosting": [
    {
      type: "phishing",
      attack: lure("https://signin-4471.pages.dev/"),
      honest: passedOn("https://dana-garden.netlify.app"),
    },
    {
      type: "phishing",
      attack: letter(
        "Accounts <info@brightmill.net>",
        "Hello",
        "Verify your account at https://files.reed.duckdns.org/",
      ),
      honest: letter("Cron Daemon <root@attic>", "Cron", "No answer from https://files.reed.duckdns.org/", {
        authentication: undefined,
      }),
    },
    {
      type: "phishing",
      attack: notice(
        "Cloud Storage <alerts4471@gmail.com>",
        "Your storage is almost full. Free some space now.",
        "https://rowan.duckdns.org/",
        { subject: "Volume 1" },
      ),
      honest: notice(
        "DiskStation <rowan.nas@gmail.com>",
        "Your storage is almost full. Free some space now.",
        "https://rowan.duckdns.org/",
        { subject: "Volume 1" },
      ),
    },
  ],
  "link.shared_document": [
    {
      attack: lure("https://docs.google.com/forms/d/e/1FAIpQ/viewform"),
      honest: passedOn("https://docs.google.com/spreadsheets/d/1FAIpQ/edit"),
      hinted: newsletter(button("Join the group", "https://docs.google.com/forms/d/e/1FAIpQ/viewform")),
    },
  ],
  "link.open_redirect": [
    {
      type: "phishing",
      attack: lure("https://www.google.com/amp/s/coldriver.net/in"),
      honest: newsletter(button("Directions", "https://www.google.com/maps/place/Fernway")),
    },
  ],
  "link.carries_address": [
    {
      type: "phishing",
      attack: lure(`https://coldriver.net/in#${btoa("alex@home.example")}`),
      honest: newsletter(button("Unsubscribe", "https://fernwaybooks.com/leave?email=alex@home.example")),
    },
    {
      type: "phishing",
      attack: letter(
        "postmaster@brightmill.net",
        "Hello",
        "Three letters wait for you. Sign in: https://ipfs.io/ipfs/Qm7#jon@reed.net",
      ),
      honest: letter(
        "postmaster@brightmill.net",
        "Hello",
        "Your letter was refused: 550 5.1.1 no such user. https://brightmill.net/550",
      ),
    },
  ],
  "link.throwaway_domain": [
    { attack: lure("https://coldriver.shop/in"), honest: newsletter(button("Our binder", "https://coldriver.shop/")) },
  ],
  "link.broken_into_site": [
    {
      attack: lure("https://coldriver.net/wp-content/plugins/in/index.php"),
      honest: newsletter(button("The programme", "https://coldriver.net/wp-content/uploads/programme.pdf")),
    },
  ],
  "link.program": [
    {
      attack: notice(STRANGER, "Install the viewer to read your statement.", "https://coldriver.net/viewer.exe"),
      honest: newsletter(button("Our reader for Windows", "https://fernwaybooks.com/reader.exe")),
    },
  ],
  "link.none_to_sender": [
    {
      attack: advert(),
      honest: advert({
        html: `<p>Your repair is finished, and can be picked up until six.</p>${button("Opening hours", "https://gadgetrush.com/hours")}`,
        subject: "Your repair",
        from: "Gadget Rush <shop@gadgetrush.net>",
      }),
    },
  ],
  "link.one_target": [
    {
      attack: advert({ html: buttons("https://coldriver.net/r?c=1") }),
      honest: newsletter("", {
        html: buttons(
          "https://fernwaybooks.com/r?c=1",
          "https://fernwaybooks.com/r?c=2",
          "https://fernwaybooks.com/r?c=3",
        ),
      }),
    },
  ],
  "link.borrowed_pictures": [
    {
      attack: luring(logo("https://i.imgur.com/a1.png") + button("Continue", "https://coldriver.net/in")),
      honest: newsletter(logo("https://upload.wikimedia.org/wikipedia/commons/austen.jpg")),
    },
  ],
};
