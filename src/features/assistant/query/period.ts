import type { Chrono } from "chrono-node";
import { anyOf } from "../words";

type Time = Temporal.ZonedDateTime;

export interface Period {
  since?: Time;
  /** The first moment that is left out. */
  until?: Time;
  /** As it reads after "arrived". */
  label: string;
  /** Another thing that the same words can mean. */
  otherReading?: string;
}

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const NTH = "\\d\\d?(?:st|nd|rd|th)?";
const AMOUNT =
  "(?:\\d{1,3}|an?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|(?:a )?few|(?:a )?couple(?: of)?)";
const UNIT = "(?:minute|hour|hr|day|week|month|year)s?";
/** "The November statement" and "Sunday lunch" are subjects. Such a word is a date after one that makes it so. */
const DATING =
  "(?<=(?:^|(?<![^ ])(?:in|on|at|over|since|after|before|until|during|between|through|to|from|and|or|of|last|this|versus|than|what about|how about|(?:report|count|total|threats|scams|spam|phishing|emails|many) for|only|just) ))";
const ALONE =
  "(?= 20\\d\\d|$| ;| (?:and|or|to|until|through|versus|in|for|at|on|from|please|morning|afternoon|evening|night|report|threats|scams|spam|phishing)(?![^ ]))";
const DATE = `(?:${[
  `(?:the )?${NTH} (?:of )?${MONTH}(?: 20\\d\\d)?|${MONTH} (?:the )?${NTH}(?: 20\\d\\d)?|\\d{4}-\\d\\d-\\d\\d`,
  `(?:${DATING}(?<!^)|(?<!about |black )(?=\\S+${ALONE})(?!may))(?!may (?:i|be|have|we)\\b)${MONTH}(?: 20\\d\\d)?|the \\d\\d?(?:st|nd|rd|th)(?! one)|(?<=(?:in|since|before|during) )20\\d\\d`,
  `(?:last |this |${DATING}(?<!^)|(?<!about |black |cyber )(?=\\S+${ALONE}))(?:mon|tues|wednes|thurs|fri|satur|sun)days?`,
  `(?:the )?day before yesterday|${DATING}new years (?:eve|day)|${DATING}(?:christmas|xmas|boxing(?= day))(?: day| eve)?(?:${ALONE}|(?<=(?:since|over|on|before|after) .*))`,
  `yesterdays?(?: morning| afternoon| evening)?|todays?|tonight|this (?:morning|afternoon|evening)|${AMOUNT} ${UNIT} ago`,
  `(?:this|last|previous) (?:week|month|year)s?|(?:this |last |${DATING}(?:the )?)weekend|last night|overnight`,
].join("|")})`;
const RECENT = `(?:the (?:last|past)|(?:this )?past) (?:${UNIT}|fortnight)|(?:(?:the )?(?:last|past) )?(?:${AMOUNT} ${UNIT}(?! ago)|\\d+[hd])`;

/** The words of a normalised question that name a period. */
export const PERIOD_WORDS = anyOf(`(?:between |from )?(?:${DATE}|${NTH}) (?:to|until|through) ${DATE},
  between (?:${DATE}|${NTH}) and ${DATE}, older than ${AMOUNT} ${UNIT}, (?:since|after|before|until) ${DATE},
  (?:${RECENT}), ${DATE}, recently, lately`);

const day = (time: Time): string => time.toPlainDate().toLocaleString("en-GB", { dateStyle: "medium" });

function labelled(since: Time | undefined, until: Time | undefined): Period {
  const last = until?.subtract({ seconds: 1 });
  if (!since || !last) return { since, until, label: since ? `since ${day(since)}` : `before ${day(until as Time)}` };
  return { since, until, label: day(since) === day(last) ? `on ${day(since)}` : `from ${day(since)} to ${day(last)}` };
}

/** Turns a period's words into moments on the user's own clock. */
export class Calendar {
  constructor(
    private readonly chrono: Chrono,
    readonly now: Time,
  ) {}

  static async at(now: number, timeZone: string): Promise<Calendar> {
    const { casual } = await import("chrono-node/en");
    return new Calendar(casual, Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone));
  }

  /** Nothing if the words are no period. */
  period(words: string): Period | undefined {
    const text = words.toLowerCase().replace(/^(in|on|during|over|within) /, "");
    const [, from, to = ""] = text.match(/^(?:between |from )?(.+) (?:and|to|until|through) (.+)$/) ?? [];
    if (from) {
      const month = new RegExp(`^${NTH}$`).test(from) ? ` ${to.match(MONTH)?.[0] ?? ""}` : "";
      const [first, last] = [this.span(from + month), this.span(to)];
      const isInOrder =
        first?.since && last && first.since.epochMilliseconds < (last.until?.epochMilliseconds ?? Infinity);
      return isInOrder ? labelled(first.since, last.until) : undefined;
    }
    const [, edge, rest = text] = text.match(/^(since|after|before|until|older than) (.+)$/) ?? [];
    const span = this.span(rest);
    if (span && !edge && text === "this week")
      return { ...this.recent("7 days"), otherReading: "since monday" } as Period;
    if (!edge || !span) return span;
    if (edge === "since") return labelled(span.since, undefined);
    if (edge === "after") return labelled(span.until ?? span.since, undefined);
    return labelled(undefined, (edge === "until" && span.until) || span.since);
  }

  private span(words: string): Period | undefined {
    const text = words.replace(/(?<=^(?:this |last |previous )\w+|(?<!\d )day)s$/, (s) =>
      / days$/.test(words) ? s : "",
    );
    const today = this.now.startOfDay();
    const monday = today.subtract({ days: today.dayOfWeek - 1 });
    const starts = { week: monday, month: today.with({ day: 1 }), year: today.with({ month: 1, day: 1 }) };
    const [, which, unit] = text.match(/^(this|last|previous) (week|month|year)$/) ?? [];
    if (unit) {
      const start = starts[unit as keyof typeof starts];
      if (which === "this") return labelled(start, undefined);
      const whole = labelled(start.subtract({ [`${unit}s`]: 1 }), start);
      return unit === "week" ? { ...whole, otherReading: "last 7 days" } : whole;
    }
    if (/^(last night|overnight)$/.test(text))
      return { since: today.subtract({ hours: 6 }), label: "since 18:00 yesterday" };
    if (/weekend$/.test(text)) {
      const saturday = monday.add({ days: today.dayOfWeek > 5 && !text.startsWith("last") ? 5 : -2 });
      return labelled(saturday, saturday.add({ days: 2 }));
    }
    if (/^20\d\d$/.test(text)) {
      const start = starts.year.with({ year: Number(text) });
      return labelled(start, start.add({ years: 1 }));
    }
    if (/^(recently|lately)$/.test(text)) return this.recent("7 days");
    if (new RegExp(`^(?:${RECENT})$`).test(text)) return this.recent(text.replace(/^(the |this )?(last|past) /, ""));
    return this.date(text);
  }

  private recent(length: string): Period | undefined {
    const spelt = length
      .replace(/^(\d+)h$/, "$1 hours")
      .replace(/^(\d+)d$/, "$1 days")
      .replace("fortnight", "2 weeks");
    const since = this.parsed(`${spelt.includes(" ") ? spelt : `1 ${spelt}`} ago`)?.time;
    return since && { since, label: `in the last ${spelt.replace(/^an? /, "")}` };
  }

  private date(text: string): Period | undefined {
    const month = this.now.toPlainDate().toLocaleString("en", { month: "long" });
    const spelt = text
      .replace(/^(christmas|xmas) eve/, "24 december")
      .replace(/^(christmas|xmas).*/, "25 december")
      .replace(/^new years eve/, "31 december")
      .replace(/^new years day/, "1 january")
      .replace(/^boxing day/, "26 december")
      .replace(/.*day before yesterday/, "2 days ago")
      .replace(/^the (\d+\w\w)$/, `$1 ${month}`)
      .replace(/^may\b(?! \d)/, "in may");
    const found = this.parsed(spelt);
    if (!found) return undefined;
    const { time, knows } = found;
    const isMonth = knows("month") && !knows("day");
    let start = (isMonth ? time.with({ day: 1 }) : time).startOfDay();
    // The library takes the nearest such date, but mail is asked about in the past.
    if (start.epochMilliseconds > this.now.epochMilliseconds && !knows("year"))
      start = start.subtract(knows("month") ? { [/^the \S+$/.test(text) ? "months" : "years"]: 1 } : { weeks: 1 });
    return labelled(start, start.add(isMonth ? { months: 1 } : { days: 1 }));
  }

  private parsed(text: string): { time: Time; knows: (part: "day" | "month" | "year") => boolean } | undefined {
    const reference = { instant: new Date(this.now.epochMilliseconds), timezone: this.now.offsetNanoseconds / 6e10 };
    const start = this.chrono.parse(text, reference)[0]?.start;
    if (!start) return undefined;
    const time = Temporal.Instant.fromEpochMilliseconds(start.date().getTime()).toZonedDateTimeISO(this.now.timeZoneId);
    return { time, knows: (part) => start.isCertain(part) };
  }
}
