// How people ask for each section of the manual, by page and heading. Only the words that carry meaning count, in any
// order, and terms.ts supplies their synonyms. A section without an entry is found by its heading and its text.
export const PHRASINGS: Record<string, Record<string, string>> = {
  questions: {
    "What does Inboxmoat do?": `what is inboxmoat, what is this app for, what does this app do, how does inboxmoat
      work, purpose of this program, why need inboxmoat when gmail has a spam filter, replace my spam filter,
      different from spam filter`,
    "How do I get started?": `how use inboxmoat, get started, how use the product, how use this app, tutorial, show me around, im new,
      first steps, guided tour, just installed what next, walk me through`,
    "Does it cost anything?":
      "cost, price, free, is there a subscription, licence, open source, pay for inboxmoat, premium plan",
    "Does a scan change my mail, or mark it as read?": `scan mark mail as read, scan change mail, scan delete mail,
      will it delete my mail, delete mail automatically, move mail without asking, mess up my mailbox, mail stay
      unread, is scan safe, slow down my mail, delay my mail, lose mail, touch my mail, sender know that it was scanned`,
    "Is my mail stored, and is it private?": `store my mail, store copies of mail, privacy, read my mail, is my data
      safe, data sent to cloud, sell my data, share data with third party, mail sent anywhere, store mail body
      content, mail sent to openai, who see my mail, where is my data stored, gdpr`,
    "Can an admin or another user read my mail?": `admin see my mail, admin read my mail, other users see my mail,
      users see each others mail, admin see other users threats, family member read my mail, search another users
      mail`,
    "Is my mailbox password safe here?": `is my password safe, password stored, password encrypted, credentials
      stored, why need my password, password plain text, safe to give my mail password, data encrypted at rest`,
    "How accurate is it?": `accurate, accuracy, detection rate, catch everything, catch all phishing, reliable, how
      good is detection, false positive rate, trust the verdicts, ever make mistakes, how often wrong`,
    "Does it need the internet, or an AI service?": `need internet, work offline, need model, need ai, need gpu, air
      gapped, work without model, need openai key, need ollama`,
    "Is there a phone app?":
      "phone app, use on my phone, install on phone, app store, work on phone, browser extension, outlook plugin",
    "Do I have to keep the page open?": `keep page open, close the browser, close the tab, run in background, computer
      off, protected when signed out, leave it running, server off miss mail, server goes down`,
    "Which languages does it speak?": `language, change language, interface in german, spanish, french, translate,
      other languages, warnings in german, language of notes`,
    "Can it send, sort or unsubscribe from mail for me?":
      "send mail for me, write mail, compose mail, unsubscribe me from newsletters, mark everything read, encrypt my mail, sort mail into folders",
    "How do I reach a person?": `contact support, talk to a human, speak to real person, report a bug, customer
      service, live chat, support phone number`,
    "How do I add a mailbox?": `add mailbox, add mail account, add another mailbox, add second account, add my mail,
      add new mail address, set up my mailbox, add multiple mailboxes, more than one account, limit of mailboxes, add
      work mail, protect another mailbox`,
    "Which mail providers work?": `providers supported, which providers, pop3, imap supported, fastmail, aol, gmx,
      zoho, btinternet, sky, virgin media, talktalk, att, work with any mail, exchange server, work with thunderbird, work with my mail client, comcast`,
    "How do I connect Gmail, Yahoo or iCloud, which refuse my password?": `gmail, add gmail, add yahoo, add icloud, yahoo, icloud, add aol,
      apple mail, gmail refuses password, yahoo refuses password, icloud refuses password, aol refuses password, add gmail
      refuses password, add yahoo refuses password, add icloud refuses password, gmail app password, yahoo app password, icloud app password, gmail not connect, yahoo not connect,
      icloud not connect, gmail signin failed, google refuses password, gmail authentication failed`,
    "How do I connect Outlook or Hotmail, which refuse my password?": `outlook, add outlook, outlook refuses password, add outlook refuses password,
      outlook not connect, outlook signin failed, outlook app password, microsoft refuses password, outlook authentication failed`,
    "What is an app password?": "app password, where get app password, create app password, need app password",
    "How do I remove a mailbox?": `remove icloud, remove mailbox, remove mail account, remove an account, remove gmail, remove
      outlook, remove yahoo, remove mail address, remove one of my mail addresses, remove old account, remove account delete my mail`,
    "How do I pause a mailbox?": `pause mailbox, pause account, pause scan, disable scan, disable mailbox, disable
      protection, stop watching mailbox, resume account, pause temporarily, pause on holiday, pause on vacation, stop scan of one account`,
    "How do I try or remove the sample mailbox?": `sample, sample mailbox, remove sample, remove sample data, try
      without adding my mail, sample threats real, remove sample mailbox`,
    "What if a mailbox will not connect, or its password has changed?": `mailbox not connect, connection failed,
      authentication failed, imap signin failed, changed my mail password, changed gmail password stopped working, changed mail password stopped working, update mailbox password, change imap
      password, password refused, invalid credentials, account shows error, mailbox disconnected, reconnect needed, reconnect mailbox,
      sync failed, connection timeout, scan failed`,
    'What does "partly protected" mean?':
      "protected, partly protected, not protected mean, protected mean, coverage, coverage gap, get fully protected",
    "How often is new mail checked?": `how often, how often scan, how often check new mail, realtime, scan automatically, change
      scan schedule, schedule scan, scan manually every time, how quickly new mail checked, change how often, scan
      daily, sync interval`,
    "Which folders are scanned?": `not scan archive folder, folders scanned, scan spam folder, exclude folder, choose folders, scan sent mail,
      scan subfolders, skip folder, scan only inbox, scan trash, add folder to scan, stop scan of folder, scan
      outgoing mail`,
    "How long does a scan take, and can I stop it?":
      "reboot during scan, restart during scan, how long scan take, scan slow, scan stuck, cancel scan, stop running scan, scan taking forever",
    "Where does quarantined mail go?": `quarantine, what does quarantine do, where quarantine, where quarantine
      folder, quarantine a message, where did my mail go, mail disappeared from inbox, where has my mail gone, mail missing, see quarantined
      mail, quarantine mean`,
    "How do I get a message back?": `restore deleted, restore, release, restore message, restore from quarantine, release from quarantine, restore
      deleted mail, restore mail, deleted by accident, quarantined by accident, undo a delete, undo quarantine, move
      back to inbox, deleted wrong mail, take out of quarantine, release mail`,
    "How long does mail stay in the quarantine?": `how long quarantine, quarantine emptied automatically, empty
      quarantine, quarantine expire, quarantined mail deleted after days`,
    "Should I quarantine or delete?": `quarantine or delete, difference quarantine delete, delete permanent, what does
      delete do, delete a threat, where deleted mail go, delete gone forever, delete from mail server too, delete a
      message, should delete phishing, what do with a threat`,
    "What if I ignore a threat?": "ignore, ignore threat, do nothing, leave it in inbox, left it, leave it alone",
    "How do I handle many threats at once?": `bulk delete, delete all at once, quarantine all at once, select all,
      select multiple threats, bulk action, delete all spam, many at once, mass delete, clear all threats`,
    "How do I undo a bulk action?": `undo bulk, undo batch, undo bulk quarantine, undo bulk delete, quarantined hundreds by accident, undo all at once,
      accidentally quarantined everything, accidentally deleted all, undo mass delete, restore all`,
    "What if a real message was flagged by mistake?": `flags something fine, real mail marked as phishing, real mail marked as spam, real mail from bank marked as phishing, keeps flagging newsletter, stop flagging newsletter, false positive, real mail flagged, flagged by mistake, mark as
      safe, not spam, not phishing, newsletter flagged, real mail quarantined, unflag, mark safe do, keeps flagging
      real mail, friend mail flagged, got it wrong`,
    "What if a dangerous message was missed?": `missed phishing, missed spam, missed scam, missed mail, report
      phishing, report spam, report a message, report scam, mark as spam, mark as phishing, false negative, scam not
      flagged, report button do, flag a message myself`,
    "How do I block a sender?": `sender know blocked, block sender, block domain, block address, block, stop mail from sender, block by
      subject, block keyword, add block rule, create rule, never hear from sender again, block whole domain, add to
      blacklist`,
    "How do I allow a sender?": `stop quarantining family mail, stop quarantining sender, allow sender, allow domain, allow address, allow, trust sender, stop flagging sender,
      safe senders list, add to safe list, never flag sender, add to whitelist, always allow, add exception, allow family mail, trusted sender, whitelist so mail never flagged, stop
      flagging mail`,
    "How do I unblock a sender?": `unblock sender, unblock, remove rule, remove from blocklist, remove from whitelist,
      blocked by mistake, undo block, change rule`,
    "How do I read a flagged message safely?": `preview, safe preview, read flagged mail safely, view mail without
      opening, view headers, view message content, view original message`,
    "What do the threat levels and AI Confidence mean?": `threat, confidence percentage, percentage next to threat, red badge, orange badge, threat levels, critical mean, high risk mean, medium mean,
      low mean, difference high critical, confidence, severity, colours mean, ai confidence mean,
      risk levels`,
    "Can I make it stricter, or less strict?": `sensitivity, stricter, less strict, too aggressive, change threshold,
      too many false positive, tune filter, too sensitive`,
    "How do I turn automatic quarantine on or off?": `automatic quarantine, enable automatic quarantine, disable
      automatic quarantine, move threats automatically, quarantine phishing automatically, change quarantine level,
      stop moving my mail, automatically remove spam, move threats out of inbox automatically, deal with threats automatically, remove threats automatically, move scams automatically, policy`,
    "Why has automatic quarantine paused itself?":
      "brake, automatic quarantine paused, automatic quarantine stopped, resume automatic quarantine",
    "What is a release request?": `release request, approve release, refuse release, release link, owner release held mail, parents restore held mail, parents release mail themselves, approve request`,
    "Does it check attachments and links?": `scan attachments, check attachments for malware, scan links, open links,
      follow links, scan zip, scan pdf, detect qr codes, is it an antivirus, need antivirus, detect malware, check
      urls`,
    "Why do I get so much spam?": `why so much spam, why getting scams, why phishing mail, how scammers get my
      address, stop spam, reduce spam, get less spam, why targeted, stop scam mail, get rid of spam`,
    "What if someone phones me about my computer or my bank?":
      "phone call scam, called claiming microsoft, tech support scam, caller, bank called",
    "Is it dangerous just to open a message?": `open mail in spam folder, just opened mail, dangerous to open mail, malware from opening mail,
      hacked by opening mail, opened mail not click, safe to open spam, only read the mail, opened phishing mail`,
    "How do I get alerts on my phone?": `weekly summary, daily summary mail, text when bad mail arrives, text threat, push threat to phone, sms alerts, alerts on phone, alerts, set up alerts, enable alerts, push alerts, alert me
      of threat, mail alerts, telegram, text me when threat, add alert channel, slack, discord, ntfy, gotify, home
      assistant`,
    "How do I get fewer alerts, or none?": `disable alerts, stop alerts, too many alerts, fewer alerts, alerts only
      critical, remove alert channel, mute alerts, only tell me serious, change alert level`,
    "How do I change my password or name?": `change my email address, change password, change my signin password, change display name, change
      my name, new password, change profile`,
    "How do I turn two-factor sign-in on or off?": `twofactor, enable twofactor, disable twofactor, set up
      authenticator, add twofactor, remove twofactor, new recovery codes, passkeys, yubikey`,
    "What if I forgot my password, or lost my two-factor phone?": `forgot password, reset password, lost phone, lost
      authenticator, locked out, not signin, reset admin password, lost twofactor, reset twofactor, lost recovery
      codes, twofactor code not working, user forgot password`,
    "Where are the settings?": "settings, settings page, settings menu",
    "How do I sign out?": "signout, signout other devices, sessions, end session, who is signed in",
    "How do I add or remove a user?": `two people use, several people, disable signups, open registration, another admin, family access, promote user, add user, invite user, invite family, remove user, give family own signin,
      create user, multiple users, make admin, disable user, invite colleague, disable registration, add family as
      user`,
    "How do I export or delete my data?": `delete my account, delete my data, export my data, download my data, close
      my account, delete my user, delete my inboxmoat account, wipe all data`,
    "How do I change the theme?": "theme, change theme, dark mode, change colours, cyberpunk, disable dark mode",
    "What hardware does it need?": `system requirements, memory need, raspberry pi, run on nas, synology, run on
      windows, run on mac, arm, hardware, disk space, memory usage, unraid, cpu`,
    "How do I change the port, or reach it from another device?": `change port, port, listen on all interfaces, access
      from another computer, bind address, only localhost, access on lan, not reach from network`,
    "How do I let the server send mail?":
      "smtp, configure smtp, outgoing mail server, mail relay, invitation mail not arrive",
    "Where are the logs?": `logs, where logs, debug log, log level, log file, verbose log, audit log, activity log,
      failed signin attempts`,
    "Which version is this?": "version, version running",
    "Can it use another database?": "postgres, mysql, which database, external database, sqlite",
    "How do I move it to another machine?": "move to new server, migrate, move to another machine, transfer to new nas",
    "How do I uninstall it?": "uninstall, remove inboxmoat, remove the app completely, stop using inboxmoat",
  },
  safety: {
    "What phishing is": "phishing, spear phishing, phishing mean, smishing, difference spam phishing",
    "How to spot phishing, or tell a fake message from a real one": `spot phishing, tell if mail is fake, tell if mail
      is real, signs of scam, spot scam, red flags, spot fake mail, tell if link is safe, bank ask for password by
      mail, teach family to spot scams`,
    "If you clicked a link": "clicked link, clicked phishing, clicked",
    "If you entered your password on a fake site":
      "entered password, gave password, entered signin details, gave code, signin on fake site",
    "If you opened an attachment or ran a file":
      "opened attachment, ran file, downloaded file, enabled macros, gave remote access, computer has malware",
    "If you paid, sent money or gave card details":
      "paid scammer, sent money, gave card details, money back, scammed, entered card number, gave bank details",
    "If you replied to a scam": "replied to scam, reply to scammer, gave personal details, called the number",
    "If your account was hacked":
      "hacked, account hacked, mail hacked, someone in my account, friends get spam from me, know if hacked",
    "Blackmail and sextortion": `blackmail, sextortion, webcam, filmed me, hacker demands bitcoin, video of me, mail
      from my own address, mail from myself, has my password wants bitcoin`,
    "Requests from a boss, relative or supplier": `boss gift cards, gift cards, ceo fraud, supplier new bank details,
      business mail compromise, bec, new number asks for money, invoice fraud, boss asks transfer, grandson needs
      money`,
    "Parcel fees, prizes and refunds":
      "parcel fee, won prize, tax refund, lottery, unpaid toll, parcel scam, customs fee",
    "QR codes": "qr code, safe to scan qr code, quishing",
    "Malware and ransomware": "malware, ransomware, dangerous attachment types, safe to open attachments, macros",
    "Spam and unsubscribing": "unsubscribe, spam, unsubscribe from spam, click unsubscribe, safe to unsubscribe",
    "SPF, DKIM and DMARC":
      "spf, dkim, dmarc, spoofing, spf fail mean, dmarc fail, sender address forged, authenticated mean",
    "Strong passwords and other security tips": `strong password, security tips, stay safe online, password manager,
      protect myself, good password, what do after breach, password leaked, avoid scams, reuse password`,
  },
  "user-guide": {
    "Scan your mail": `scan, scan my mail, start scan, run scan, scan now, rescan, scan old mail, look at old mail, old mail from years ago, scan again, run full
      scan, sync now, check new mail now, scan my mailbox`,
    "Clean up after a first scan": "hundreds of threats, clean up old threats, review backlog, review button",
    "Review threats": "review threats, view threat details, see why flagged, threats page",
    "Sort, select and export threats": `export threats, export csv, download list of threats, filter threats, sort
      threats, export indicators, export spreadsheet, export`,
    "Is this real?": `check a text message, check sms, check a link, upload eml, paste message, check suspicious mail,
      check whatsapp message, check msg file, check mail not in mailbox`,
    "Dashboard, heatmap and achievements":
      "dashboard, heatmap, achievements, read heatmap, heatmap colours, busiest day",
    "On a phone, and by keyboard": "keyboard shortcuts, hotkeys",
  },
  score: {
    "The security score": "get 100, score calculated, score work, score mean, good score, score formula, affects score",
    Points: "points, earn points, leaderboard, badges, disable achievements, gamification, xp, streak",
  },
  scanning: {
    "Kinds of scan": `quick scan, full scan, difference quick full scan, sync, scan all mailboxes at once, scan types,
      how long back scan go`,
    "Mail that was not scanned": "not scanned mean, not fully scanned, why message skipped, unscanned",
    "Archives and the sample": "add mbox, import takeout, add maildir, scan mbox archive",
  },
  search: {
    "Search all scanned mail":
      "see all scanned mail, list of all mail, search mail, search, find a message, search by sender, search body text, find old mail, search clean mail",
    "Why a message was not flagged": "why not flagged, why message passed",
    "Pull every copy": `copies, remove same mail from all mailboxes, find similar mail, who else got same phishing,
      quarantine all copies, pull phishing from every mailbox`,
    Campaigns: "campaign, campaign mean",
  },
  actions: {
    "Undo and the action log":
      "see what inboxmoat did, history of what was done to my mail, what it did yesterday, undo, action log, undo action, history of actions, undo mark safe",
    "A threat's status": "status gone, open mean, cleared mean, threat status, left the mailbox mean",
    "Moves in your mail client": `move mail in my mail client, delete in my mail app, drag out of quarantine folder,
      delete mail in gmail myself`,
    Warnings: `message from inboxmoat be careful, warnings, warn instead of moving, enable warnings, disable warnings, warning note in inbox, warn
      family of suspicious mail, warn parents rather than move, warn parents, tag mail without moving, mark level, warn mode, be careful note`,
    "The digest of held mail": `digest, daily digest, daily summary of quarantine, change digest time, disable digest,
      enable digest, tell owner of held mail, how often digest`,
    "Notes in the mailbox": "mail from inboxmoat, notes, inboxmoat.invalid",
  },
  asking: {
    "Drag it into the check folder": `check folder, inboxmoat check folder, enable check folder, drag into folder,
      family ask if mail is real, ask without signin, parents check mail without signin, parents ask if real, family check mail themselves, ask from mail app`,
    "Forward it to the help address": `help address, forward suspicious mail, set up help address, forward mail to be
      checked, staff forward mail, staff report suspicious mail, where forward phishing`,
    "Who gets an answer": "help address not answer, forwarded no reply, who use help address",
    "See what owners have asked": "owners questions, see what family asked",
  },
  parents: {
    "Your parents' mail": `protect parents mail, set up for parents, elderly parents, parents need signin, add parents
      mailbox, look after parents mailbox, parents install anything, protect parents from scams`,
  },
  identities: {
    "Protected identities": "protected identity, protected identities mean",
    "Protect a name or a domain": `add protected identity, stop impersonation of boss, protect ceo name, protect our
      domain from lookalikes, pretending to be boss, protect against impersonation, vip protection, lookalike domain,
      remove protected identity`,
    "Excuse a namesake": "namesake, same name flagged, excuse, boss private address flagged as impersonation",
  },
  learning: {
    Corrections: "does it learn, learn from corrections, forget lesson, reset learning, learning, train filter",
    "Learn from a folder": "train on spam folder, learn from spam folder, learn existing spam",
    Rules: "rules, rules work, allow or block wins, rule precedence",
    "Server-wide rules": `server-wide rule, block for all users, block domain for everyone, block sender for everyone,
      allow for all users, global blocklist, server-wide block, block domain server-wide`,
    "Importing a list":
      "import blocklist, import list of domains, import rules, block many domains at once, import whitelist",
  },
  "monthly-report": {
    "Monthly report": "monthly report, print report, report pdf, where monthly report, report for boss",
    "The figures": "caught released missed mean, monthly report figures",
    "Mailing the monthly report": `mail monthly report, send monthly report automatically, receive report every month,
      disable monthly report, when monthly report sent`,
  },
  alerts: {
    "A channel's mailboxes": "alerts for one mailbox only, different alerts per mailbox, each person own alerts",
    "The webhook": "webhook, webhook payload, webhook signature, verify webhook",
    Retries: "alerts not arrive, not getting alerts, alert failed, alerts not working",
  },
  providers: {
    Gmail: "google oauth, gmail oauth, google workspace, google client id, gmail download limit",
    Outlook: "outlook oauth, azure app registration, outlook client id",
    "Microsoft 365 for an office": "microsoft 365 tenant, add microsoft 365, entra, whole tenant",
    Yahoo: "yahoo oauth",
    "Other servers": "proton, proton bridge, add proton, own mail server, add dovecot, mailcow",
    "The redirect address": "redirect uri, redirect mismatch, oauth callback",
  },
  install: {
    Install: "create admin at install, install, setup link, setup code",
    Docker: "docker compose file, docker, docker compose, run in container, docker volume, install docker",
    systemd: "systemd, start on boot, run as service",
    "Behind a reverse proxy":
      "reverse proxy, nginx, https, traefik, caddy, subpath, enable tls, public url, ssl for web interface",
    Upgrade: `update latest version, upgrade, update to new version, downgrade, update inboxmoat, upgrade lose data, update docker image,
      roll back version`,
  },
  operations: {
    "The data folder": "data folder, where database, data directory, disk full, nfs",
    "Back up":
      "backup cron, backup, schedule backup, backup database, automatic backup, backup contain, backup settings",
    Restore: "restore backup, restore database",
    "Private certificates":
      "self signed certificate, certificate error, private ca, pin certificate, imap self signed certificate",
    "When something is wrong":
      "doctor, troubleshoot, health check, server not start, health endpoint, uptime monitoring",
    Metrics: "metrics, prometheus, grafana, metrics endpoint",
    Retention: "retention, how long data stored, how long logs stored, how long threats stored, purge old records",
  },
  security: {
    "Before you put it on the internet": `expose to internet, access remotely, safe on internet, harden, access from
      outside, trusted proxies, port forward`,
    "The key": "encryption key, rotate key, lost secret key, secret.key",
    "What leaves the machine, and when":
      "telemetry, phone home, leaves my server, outbound connections, data leave network",
    "API tokens": "api token, create api key, revoke token",
    "Single sign-on": "signin with google, sso, oidc, authelia, authentik, keycloak, ldap, saml",
    "The six layers": "rate limit, brute force, unblock ip, ip blocked, fail2ban, security layers",
  },
  configuration: {
    "Where settings come from": "config file, where config file, environment variables, configure, toml, reload config",
    Mailboxes: `declare mailboxes, mailboxes in config file, add mailbox in config, declared mailbox, add mailboxes
      without ui, add many mailboxes at once, config file badge, settings greyed out, provision many mailboxes, password file`,
    "A Dovecot master user": "master user, dovecot master, without each password",
    "From a shell": "add mailbox from cli, add account cli, list accounts cli",
    "The default policy": "default policy, same policy for all mailboxes",
    Rules: "rules in config file, declare rules",
  },
  "before-delivery": {
    "Before delivery": `spamassassin, instead of spamassassin, before delivery, filter before mailbox, replace spamassassin, milter, reject at smtp, rspamd,
      mail gateway, block before it arrives`,
    "The spamd listener": "spamd, spamc, enable spamd, spamd port, spamassassin protocol",
    "The X-Spam headers": "x spam headers, spam score header",
    "Postfix recipe": "postfix, add to postfix",
    "Dovecot Sieve recipe": "sieve, dovecot sieve",
    "Exim and Haraka": "exim, haraka",
    "The filter command":
      "filter command, procmail, pipe mail through filter, inboxmoat filter cli, maildrop, stdin filter",
  },
  check: {
    "Checking mail in files": "check eml from cli, check command, cli scan files, cli",
    Limits: "maximum message size, size limit, large attachments",
  },
  integrations: {
    "Breach monitoring": "breach monitoring, enable breach monitoring, hibp, darkweb monitoring, breach mean",
    "Threat feeds": "threat feeds, openphish, urlhaus, threat intelligence",
    ClamAV: "clamav, enable clamav, add antivirus, clamd",
  },
  detection: {
    "How a verdict is reached": `detection work, how decide phishing, how detect phishing, use ai, machine learning,
      how know mail is dangerous, how does it know scam, how does it know phishing, how decide what to flag`,
    "What it cannot catch": "limitations, not catch, weaknesses",
  },
  assistant: {
    "Connect a language model": `ollama, add ollama, add model, openai, local model, make aria smarter, change model,
      lm studio, mistral, claude`,
    "Built-in mode": "built in mode, built in answer mean, what can aria answer",
    "Privacy: what a model is sent": "model see my mail, what sent to model, chat private, conversation stored",
  },
  api: {
    API: "api, rest api, api documentation, openapi, swagger, script with api",
  },
};
