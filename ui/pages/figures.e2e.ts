import { readFileSync } from "node:fs";
import { composeMessage } from "../../src/adapters/sample/compose-message";
import { DAY, HOUR } from "../../src/platform/clock";
import { windowsProgram } from "../../src/testing/files";
import { honestMail, phishingMail } from "../../src/testing/mail";
import { test as base, expect, toastOn } from "../testing/fixtures";
import { PHONE } from "../testing/screen-checks";

// Every expected figure is worked out here from the delivered mail and the rules in docs/score.md.

/** Five and a half hours from UTC all year, so that figures cut by UTC's hours or days cannot pass. */
const ZONE = "Asia/Kolkata";
const OFFSET = 5.5 * HOUR;
const [HOME, WORK] = ["home@family.example", "work@office.example"];

const KINDS = {
  honest: { compose: honestMail },
  malware: {
    level: "critical",
    compose: (number) =>
      honestMail(number, {
        from: "billing@remit.test",
        attachments: [{ name: "invoice.pdf.exe", content: windowsProgram() }],
      }),
  },
  phishing: {
    level: "high",
    compose: (number) =>
      phishingMail(number, {
        from: "Mail Support <support@mailbox-notice.test>",
        html: `<p>We noticed unusual activity. Verify your account and password within 24 hours or it will be suspended.</p>
          <p><a href="http://mailbox-notice.test/login?case=${number}">Verify your account</a></p>`,
        authentication: undefined,
      }),
  },
  spam: {
    level: "low",
    compose: (number) =>
      composeMessage({
        from: "Best Pills <deals@pill-bargains.test>",
        subject: `CHEAP VIAGRA and CIALIS, 80% OFF!!! (${number})`,
        text: "Buy cheap viagra, cialis and weight loss pills online. No prescription needed! Lowest prices, discreet shipping. Order now at http://pill-bargains.test/shop",
      }),
  },
};

/** Account, kind, and age in hours. No age is near the edge of a range. */
const PLAN = [
  [HOME, "malware", [3]],
  [HOME, "phishing", [3, 3, 20, 30, 100, 200, 400, 800]],
  [HOME, "spam", [3, 50, 250]],
  [HOME, "honest", [1, 3, 40, 300]],
  [WORK, "spam", [7, ...Array(10).fill(75)]],
  [WORK, "honest", [2, 75]],
];

const test = base.extend({
  mail: async ({ admin, dovecot }, use) => {
    const now = Math.floor(Date.now() / 1000) * 1000;
    const mail = PLAN.flatMap(([account, kind, ages]) =>
      ages.map((age) => ({ account, kind, level: KINDS[kind].level, age, receivedAt: now - age * HOUR })),
    ).map((one, number) => ({ ...one, bytes: KINDS[one.kind].compose(number) }));
    for (const address of [HOME, WORK]) {
      dovecot.deliver(
        address,
        mail.filter(({ account }) => account === address),
      );
      await admin.scan(await admin.connect(dovecot, address));
    }
    const verdicts = (await admin.threats()).map(({ threatType, threatLevel }) => `${threatType} ${threatLevel}`);
    expect(verdicts.sort(), "the engine judges the seeded mail as planned").toEqual(
      threatsIn(mail)
        .map(({ kind, level }) => `${kind} ${level}`)
        .sort(),
    );
    await use(mail);
  },
});
test.use({ timezoneId: ZONE, locale: "en-US", settings: { "scan.watch": false } });

const threatsIn = (mail, hours = Infinity) => mail.filter(({ level, age }) => level && age < hours);
const countOf = (mail, ...wanted) =>
  mail.filter(({ kind, level }) => wanted.includes(kind) || wanted.includes(level)).length;
const slotStart = (time, length) => time - ((time + OFFSET) % length);
const tile = (page, label) =>
  page
    .locator("dl", { has: page.getByText(label, { exact: true }) })
    .locator("dd")
    .first();

function riskOf(threats) {
  const worst = Math.max(0, ...threats.map(({ level }) => ({ low: 20, high: 60, critical: 80 })[level]));
  return worst && worst + Math.min(19, 2 * (threats.length - 1));
}

test("the dashboard agrees with the mail, and follows an action without a reload", async ({ page, mail, admin }) => {
  const threats = threatsIn(mail);
  const recentHigh = countOf(threatsIn(mail, 30 * 24), "high");
  const [critical, high, old] = [25, Math.min(15, 5 + recentHigh), 1];
  const score = 100 - critical - high - old - (countOf(threats, "low") > 10 ? 2 : 1) - 10;
  await page.goto("/");
  await expect(page.getByRole("img", { name: `Security score: ${score} of 100` })).toBeVisible();
  await expect(page.getByText("Needs Attention")).toBeVisible();
  await expect(
    page.getByRole("link", { name: `+${high} Deal with ${recentHigh} recent high-risk threats` }),
  ).toBeVisible();
  await expect(page.getByText(`2 of 2 protected · ${mail.length} emails`)).toBeVisible();
  await expect(page.getByRole("list", { name: "last 24 hours" }).locator(".figure")).toHaveText(
    ["critical", "high", "medium", "low"].map((level) => String(countOf(threatsIn(mail, 24), level))),
  );

  const days = Map.groupBy(threatsIn(mail, 30 * 24), ({ receivedAt }) => slotStart(receivedAt, DAY));
  await expect(page.getByText(`${threatsIn(mail, 30 * 24).length} threats in the last 30 days`)).toBeVisible();
  for (const [start, ofDay] of days) {
    const day = new Date(start).toLocaleDateString("en-US", { month: "short", day: "numeric", timeZone: ZONE });
    await expect(
      page.getByRole("row", {
        name: `${day} ${countOf(ofDay, "critical", "high")} 0 ${countOf(ofDay, "low")}`,
        exact: true,
      }),
    ).toBeAttached();
  }

  const insights = page.getByRole("list", { name: "Insights" }).getByRole("link");
  const [malware] = await admin.threats("type=malware");
  await expect(insights).toHaveCount(3);
  await expect(insights.first()).toHaveAttribute("href", `/threats/${malware.id}`);
  await admin.post(`/api/threats/${malware.id}/quarantine`);
  await expect(page.getByRole("img", { name: `Security score: ${score + critical} of 100` })).toBeVisible();
  await expect(insights.filter({ hasText: "Malware" })).toHaveCount(0);
});

test("the heatmap and its export agree with the mail in each range", async ({ page, mail }) => {
  await page.goto("/security-heatmap");
  for (const [range, hours, length] of [
    ["24h", 24, HOUR],
    ["7d", 7 * 24, 6 * HOUR],
    ["30d", 30 * 24, DAY],
  ]) {
    const threats = threatsIn(mail, hours);
    const cellsNow = () =>
      [HOME, WORK].flatMap((account) =>
        Array.from({ length: (hours * HOUR) / length + 1 }, (_, index) => {
          const start = slotStart(Date.now() - hours * HOUR, length) + index * length;
          return {
            account,
            start,
            held: threats.filter((one) => one.account === account && slotStart(one.receivedAt, length) === start),
          };
        }),
      );
    // Retried as a whole, in case an hour turns between the screen's reading of the clock and ours.
    await expect(async () => {
      await page.getByRole("button", { name: range }).click();
      await page.getByRole("button", { name: "Refresh" }).click();
      const cells = cellsNow();
      const buttons = page.getByRole("grid").getByRole("button");
      await expect(buttons).toHaveText(cells.map(({ held }) => (held.length > 9 ? "9+" : String(held.length || ""))));
      expect(
        await buttons.evaluateAll((all) => all.map((one) => Number(one.ariaLabel.match(/risk (\d+)%/)[1]))),
      ).toEqual(cells.map(({ held }) => riskOf(held)));

      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "Export" }).click(),
      ]);
      expect(download.suggestedFilename()).toBe("security-heatmap.csv");
      expect(
        readFileSync(await download.path(), "utf8")
          .trim()
          .split("\r\n")
          .slice(1),
      ).toEqual(
        cells.map(({ account, start, held }) => {
          const time = new Date(start + OFFSET).toISOString().slice(0, 16).replace("T", " ");
          const types = ["phishing", "malware", "spam", "suspicious"].map((type) => countOf(held, type));
          return [time, account, riskOf(held), held.length, ...types, "UTC+05:30"].join();
        }),
      );
    }).toPass({ timeout: 40_000 });

    const risks = cellsNow()
      .map(({ held }) => riskOf(held))
      .filter(Boolean);
    const before = threatsIn(mail, 2 * hours).length - threats.length;
    await expect(tile(page, "Average Risk")).toHaveText(`${Math.round(risks.reduce((a, b) => a + b) / risks.length)}%`);
    await expect(tile(page, "Risk Trend")).toHaveText(`+${Math.round((100 * (threats.length - before)) / before)}%`);
    await expect(tile(page, "Most Vulnerable")).toHaveText("home");
    const [peak] = [...Map.groupBy(threats, ({ age }) => age % 24).values()].sort((a, b) => b.length - a.length);
    await expect(tile(page, "Peak Risk Time")).toHaveText(
      new Date(slotStart(peak[0].receivedAt, HOUR)).toLocaleTimeString("en-US", { timeStyle: "short", timeZone: ZONE }),
    );
    await expect(page.getByRole("list", { name: "Accounts by risk" }).locator(".figure")).toHaveText(
      [HOME, WORK].map((address) => `${riskOf(threats.filter(({ account }) => account === address))}%`),
    );
    await expect(
      page.getByText(
        threats.length < 50 ? "Too Little Mail for a Pattern" : `: ${countOf(threats, "spam")} of ${threats.length}.`,
      ),
    ).toBeVisible();
  }
});

test("a cell is reached, read and opened by keyboard, and a filter narrows it", async ({ page, mail }) => {
  const held = threatsIn(mail).filter(({ age }) => age === 3);
  await page.goto("/security-heatmap");
  await page.getByRole("button", { name: "24h" }).click();
  await expect(page.getByText("Each cell is an hour")).toBeVisible();
  await page.getByRole("button", { name: "Suspicious" }).click();
  await expect(page.getByText("No emails match the current filter")).toBeVisible();
  await page.getByRole("button", { name: "Phishing" }).click();

  for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowDown", "Home", "ArrowUp", "End"]) await page.keyboard.press(key);
  await expect(async () => {
    await page.keyboard.press("ArrowLeft");
    expect(await page.locator(":focus").textContent()).toBe(String(countOf(held, "phishing")));
  }).toPass({ intervals: [0] });
  await expect(page.getByRole("tooltip")).toContainText(
    `Risk ${riskOf(held.filter(({ kind }) => kind === "phishing"))}% · ${countOf(held, "phishing")} threat`,
  );

  await page.keyboard.press("Enter");
  const dialog = page.getByRole("dialog", { name: `Emails from ${HOME} at` });
  await expect(dialog.locator("dd")).toHaveText(
    ["phishing", "malware", "spam", "suspicious"].map((type) => String(countOf(held, type))),
  );
  await expect(dialog.getByRole("link", { name: "Your account has been limited" })).toHaveCount(
    countOf(held, "phishing"),
  );
  await expect(dialog.getByRole("listitem")).toHaveCount(countOf(held, "phishing"));
  await page.getByRole("button", { name: "Close dialog" }).click();
  await expect(page.getByRole("grid").locator(":focus")).toHaveText(String(countOf(held, "phishing")));
});

test("the heatmap keeps its place across Back, exports its filter, and fits a phone", async ({
  page,
  mail: _,
  admin,
  dovecot,
}) => {
  await admin.connect(dovecot, "home@club.example");
  await page.goto("/security-heatmap");
  await page.getByRole("button", { name: "30d" }).click();
  await page.getByRole("button", { name: "Malware" }).click();
  await expect(page.getByRole("link", { name: "Export" })).toHaveAttribute("href", /timeRange=30d.*type=malware/);
  await expect(page.getByText("Each cell is a day")).toBeVisible();
  await page.getByRole("button", { name: "1 threat, risk 80%" }).click();
  await page.getByRole("dialog").getByRole("link").click();
  await expect(page).toHaveURL(/threats/);
  await page.goBack();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await page.getByRole("button", { name: "Close dialog" }).click();
  await expect(page.getByText("Each cell is a day")).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.getByRole("button", { name: "7d" }).click();
  await expect(page.getByText("Each cell is six hours")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText([HOME, WORK, "home@club.example"]);
  const boxes = await page
    .getByRole("grid")
    .getByRole("button")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(boxes.filter(({ left, right, width }) => left < 0 || right > PHONE.width || width < 24)).toEqual([]);
});

test("a cell says in words that a threat has left the mailbox", async ({ page, admin, dovecot }) => {
  dovecot.deliver(HOME, [phishingMail(1)]);
  const account = await admin.connect(dovecot, HOME);
  await admin.scan(account);
  const client = await dovecot.client(HOME);
  await client.mailboxOpen("INBOX");
  await client.messageDelete("1");
  await client.logout();
  await admin.scan(account);

  await page.goto("/security-heatmap");
  await page.getByRole("button", { name: "1 threat, risk" }).click();
  const row = page.getByRole("dialog").getByRole("listitem");
  await expect(row).toContainText("Left the mailbox");
  await expect(row).not.toContainText(/gone/i);
});

test("the achievement centre agrees with the mail and with what was done about it", async ({ page, mail, admin }) => {
  // Two mailboxes with their history, and First Patrol, Deep Dive and Second Gate.
  const forScans = 2 * (50 + 25) + 25 + 25 + 75;
  await page.goto("/");
  await expect(toastOn(page)).toContainText("3 Achievements Unlocked");
  await page.getByRole("link", { name: "Achievement Centre" }).click();
  await expect(tile(page, "Points")).toHaveText(String(forScans));
  await expect(tile(page, "Threats Detected")).toHaveText(String(threatsIn(mail).length));
  await expect(tile(page, "Emails Protected")).toHaveText(String(mail.length));
  await expect(tile(page, "Scans Completed")).toHaveText("2");
  await expect.poll(async () => (await admin.get("/api/gamification/profile")).timeZone).toMatch(/Kolkata|Calcutta/);

  const threats = Object.groupBy(await admin.threats(), ({ threatLevel }) => threatLevel);
  for (const level of ["critical", "high", "low"])
    await admin.post("/api/threats/bulk-delete", { threatIds: threats[level].map(({ id }) => id) });
  // The day's first ten, with First Catch and Bug Catcher.
  const paidLow = 10 - countOf(mail, "critical", "high");
  const total = forScans + 20 * countOf(mail, "critical") + 10 * countOf(mail, "high") + 2 * paidLow + 25 + 75;
  await expect(tile(page, "Points")).toHaveText(String(total));
  await expect(tile(page, "Level")).toHaveText("4");
  await expect(page.getByText(`${500 - total} points to the next level`)).toBeVisible();

  await page.getByRole("tab", { name: "Achievements" }).click();
  await expect(page.getByText("5 of 25 unlocked (20%)")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "Remove 10 phishing" })).toContainText(
    `${10 * countOf(mail, "phishing")}% complete`,
  );

  await page.getByRole("tab", { name: "Leaderboard" }).click();
  await page.getByLabel("Name to Show").fill("Robin");
  await page.getByRole("button", { name: "Join the Leaderboard" }).click();
  await expect(page.getByRole("list", { name: "Leaderboard" })).toHaveText(
    `1RobinLevel 4 · Security NoviceYOU${total} points`,
  );
});

test.describe("with the achievement centre switched off", () => {
  test.use({ settings: { "achievements.enabled": false } });

  test("nothing leads to it or asks for it", async ({ page, sample: _, consoleErrors }) => {
    await page.goto("/");
    await expect(page.getByRole("link", { name: "Settings" })).toBeVisible();
    await expect(page.getByText("Achievement")).toHaveCount(0);
    await page.goto("/gamification");
    await expect(page.getByText("Achievements Are Switched Off")).toBeVisible();
    expect(consoleErrors).toEqual([]);
  });
});
