import type { Messages } from "..";

/** Model-translated from en.ts. */
export const de: Messages = {
  greeting: "Guten Tag,",
  "greeting.named": "Guten Tag {name},",
  signature: "Inboxmoat, der Schutz für Ihre E-Mails\n(Antworten auf diesen Hinweis liest niemand.)",
  "unknown.sender": "Unbekannt",
  "unknown.subject": "ohne Betreff",
  "pretence.company": "Sie gibt vor, von einer bekannten Firma zu kommen.",
  "pretence.person": "Sie gibt vor, von jemandem zu kommen, den Sie kennen.",
  "pretence.account": "Sie gibt vor, mit einem Ihrer Konten stimme etwas nicht.",
  "pretence.parcel": "Sie gibt vor, ein Paket warte auf Sie.",
  "pretence.authority": "Sie gibt vor, ein amtliches Schreiben zu sein.",
  "pretence.money": "Sie gibt vor, Geld oder ein Gewinn warte auf Sie.",
  "pretence.bill": "Sie gibt vor, eine Rechnung zu sein, damit Sie anrufen.",
  "pretence.bankDetails": "Sie gibt vor, Geld müsse auf ein neues Bankkonto gehen.",
  "pretence.blackmail": "Sie gibt vor, Geheimnisse über Sie zu kennen, um Ihnen Angst zu machen.",
  "pretence.note": "Sie gibt vor, ein Hinweis von Inboxmoat zu sein.",
  "pretence.file": "Ihr Inhalt sieht harmlos aus, kann aber Ihrem Computer schaden.",
  "pretence.spam": "Sie sieht aus wie Werbung, die Sie nicht bestellt haben.",
  "pretence.other": "Sie kommt vielleicht nicht von dem, der als Absender dasteht.",
  "advice.links": "Klicken Sie darin nichts an, und geben Sie kein Passwort und keine Kartennummer ein.",
  "advice.money": "Antworten Sie nicht, und zahlen Sie nichts.",
  "advice.phone": "Rufen Sie die Nummer darin nicht an, und zahlen Sie nichts.",
  "advice.files": "Öffnen Sie keine Anhänge oder Links, und folgen Sie keiner Anweisung darin.",
  "advice.ignore": "Antworten Sie nicht, und kaufen Sie dort nichts.",
  "warning.subject": "Warnung vor „{subject}“",
  "warning.text": "Vorsicht bei der E-Mail „{subject}“, angeblich von {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Eine E-Mail wurde} other {# E-Mails wurden}} für Sie beiseitegelegt",
  "digest.opening":
    "{count, plural, one {Eine E-Mail sah gefährlich oder unerwünscht aus und wurde} other {# E-Mails sahen gefährlich oder unerwünscht aus und wurden}} beiseitegelegt.\nSie müssen nichts tun.",
  "digest.byFolder": "Um eine E-Mail zurückzuholen, verschieben Sie sie aus dem Ordner „{folder}“ in den Posteingang.",
  "digest.byLink": "Um eine E-Mail zurückzuholen, öffnen Sie innerhalb von {days, number} Tagen den Link darunter.",
  "digest.entry": "„{subject}“, angeblich von {sender}",
  "digest.dangerous": "Diese sieht gefährlich aus: Fragen Sie zuerst die Person, die Ihre E-Mails betreut.",
  "digest.more": "{count, plural, one {Eine weitere liegt} other {# weitere liegen}} im Ordner „{folder}“.",
  "release.offer.title": "Möchten Sie diese E-Mail zurück?",
  "release.offer.text": "Wenn Sie sie nicht erwartet haben, schließen Sie diese Seite einfach.",
  "release.button": "Zurück in mein Postfach",
  "release.button.ask": "Um diese E-Mail bitten",
  "release.released.title": "Die E-Mail ist wieder da",
  "release.released.text": "Sie finden sie in Ihrem Postfach. Sie können diese Seite schließen.",
  "release.requested.title": "Sie haben um diese E-Mail gebeten",
  "release.requested.text":
    "Die Person, die Ihre E-Mails betreut, prüft sie zuerst. Stimmt sie zu, kommt die E-Mail in Ihr Postfach zurück.",
  "release.refused.title": "Diese E-Mail bleibt beiseitegelegt",
  "release.refused.text":
    "Die Person, die Ihre E-Mails betreut, hat „{subject}“ geprüft. Öffnen Sie diese E-Mail besser nicht. Fragen Sie dort nach, wenn Sie mehr wissen möchten.",
  "release.spent.title": "Dieser Link gilt nicht mehr",
  "release.spent.text":
    "Er wurde schon benutzt, ist zu alt oder unvollständig. Wenn Ihnen die E-Mail noch fehlt, fragen Sie die Person, die Ihre E-Mails betreut.",
  "release.failed.title": "Das hat gerade nicht geklappt",
  "release.failed.text": "Nichts ist verloren. Bitte versuchen Sie den Link später noch einmal.",
  "answer.subject": "Ihre Frage zu „{subject}“",
  "answer.subject.threat": "Ihre Frage: Vorsicht bei „{subject}“",
  "answer.dangerous": "Die E-Mail „{subject}“, angeblich von {sender}, ist sehr wahrscheinlich Betrug.",
  "answer.suspicious": "Die E-Mail „{subject}“, angeblich von {sender}, könnte Betrug sein.",
  "answer.unwanted": "Die E-Mail „{subject}“, angeblich von {sender}, ist wohl unerwünschte Post.",
  "answer.nothingFound":
    "In der E-Mail „{subject}“, angeblich von {sender}, wurde nichts Verdächtiges gefunden.\nDas ist keine Garantie.",
  "answer.caution":
    "Bevor Sie zahlen oder ein Passwort eingeben, rufen Sie den Absender unter einer Nummer an, die Sie schon kennen.",
  "answer.unread":
    "Die E-Mail „{subject}“, angeblich von {sender}, ließ sich nicht ganz lesen.\nDarum ist unklar, ob sie echt ist.",
  "answer.ownNote":
    "Der Hinweis, nach dem Sie fragen, stammt wirklich von Inboxmoat.\nWenn er vor einer E-Mail warnt, gilt diese Warnung weiter.",
  "answer.nothingForwarded":
    "In Ihrer Nachricht war keine weitergeleitete E-Mail.\nÖffnen Sie die fragliche E-Mail, drücken Sie auf Weiterleiten, und senden Sie sie an dieselbe Adresse.",
  "answer.attachedCopy": "Geprüft wurde nur eine Kopie. Darum ist unklar, wer sie wirklich geschickt hat.",
  "answer.inlineCopy":
    "Geprüft wurde nur eine Kopie des Textes. Es ist unklar, wer sie wirklich geschickt hat, und Dateien oder Links können fehlen.",
  "answer.place":
    "{place, select, inbox {Die E-Mail liegt wieder in Ihrem Posteingang.} held {Die E-Mail wurde in den Ordner „{folder}“ beiseitegelegt.} asked {Die E-Mail ließ sich nicht verschieben und liegt noch im Ordner „{folder}“.} other {Die E-Mail liegt wieder im Ordner „{folder}“.}}",
  "answer.many.subject": "Ihre Frage zu {count, number} E-Mails",
  "answer.many.threats":
    "Trauen Sie {count, plural, one {dieser E-Mail} other {diesen # E-Mails}} nicht. Klicken Sie darin nichts an, und antworten Sie nicht:",
  "answer.many.unread":
    "{count, plural, one {Diese E-Mail ließ} other {Diese # E-Mails ließen}} sich nicht ganz lesen. Seien Sie vorsichtig:",
  "answer.many.nothingFound":
    "In {count, plural, one {einer E-Mail} other {# E-Mails}} wurde nichts Verdächtiges gefunden. Das ist keine Garantie.",
  "answer.many.held": "{count, plural, one {Eine E-Mail wurde} other {# E-Mails wurden}} beiseitegelegt.",
  "answer.many.more": "und {count, number} weitere",
};
