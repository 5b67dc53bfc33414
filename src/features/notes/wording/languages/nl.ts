import type { Messages } from "..";

/** Model-translated from en.ts. */
export const nl: Messages = {
  greeting: "Goedendag,",
  "greeting.named": "Beste {name},",
  signature: "Inboxmoat, dat over uw e-mail waakt\n(Antwoorden op dit bericht worden niet gelezen.)",
  "unknown.sender": "een onbekende",
  "unknown.subject": "geen onderwerp",
  "pretence.company": "Hij doet alsof hij van een bekend bedrijf komt.",
  "pretence.person": "Hij doet alsof hij van een bekende van u komt.",
  "pretence.account": "Hij doet alsof er iets mis is met een van uw accounts.",
  "pretence.parcel": "Hij doet alsof er een pakket op u wacht.",
  "pretence.authority": "Hij doet alsof hij een officieel bericht is.",
  "pretence.money": "Hij doet alsof er geld of een prijs op u wacht.",
  "pretence.bill": "Hij doet alsof hij een rekening is, zodat u gaat bellen.",
  "pretence.bankDetails": "Hij doet alsof geld naar een nieuwe bankrekening moet.",
  "pretence.blackmail": "Hij doet alsof hij geheimen van u kent, om u bang te maken.",
  "pretence.note": "Hij doet alsof hij een bericht van Inboxmoat is.",
  "pretence.file": "De inhoud lijkt gewoon, maar kan uw computer beschadigen.",
  "pretence.spam": "Hij lijkt op reclame waar u niet om gevraagd hebt.",
  "pretence.other": "Hij komt misschien niet van wie er staat.",
  "advice.links": "Klik nergens op en geef geen wachtwoord of pasnummer.",
  "advice.money": "Antwoord niet en maak geen geld over.",
  "advice.phone": "Bel het nummer erin niet en betaal niets.",
  "advice.files": "Open geen bijlagen of links en volg de aanwijzingen niet op.",
  "advice.ignore": "Antwoord niet en koop niets.",
  "warning.subject": "Pas op met ‘{subject}’",
  "warning.text": "Pas op met de e-mail ‘{subject}’, zogenaamd van {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Er is één e-mail} other {Er zijn # e-mails}} apart gezet",
  "digest.opening":
    "{count, plural, one {Eén e-mail leek gevaarlijk of ongewenst en is} other {# e-mails leken gevaarlijk of ongewenst en zijn}} apart gezet.\nU hoeft niets te doen.",
  "digest.byFolder": "Wilt u een e-mail terug, verplaats hem dan van de map ‘{folder}’ naar uw postvak IN.",
  "digest.byLink": "Wilt u een e-mail terug, open dan binnen {days, number} dagen de link eronder.",
  "digest.entry": "‘{subject}’, zogenaamd van {sender}",
  "digest.dangerous": "Deze lijkt gevaarlijk: vraag het eerst aan degene die uw e-mail beheert.",
  "digest.more": "Er {count, plural, one {staat er nog één} other {staan er nog #}} in de map ‘{folder}’.",
  "release.offer.title": "Wilt u deze e-mail terug?",
  "release.offer.text": "Verwachtte u hem niet, sluit dan deze pagina.",
  "release.button": "Terugzetten in mijn postvak",
  "release.button.ask": "Om deze e-mail vragen",
  "release.released.title": "De e-mail is terug",
  "release.released.text": "U vindt hem in uw postvak. U kunt deze pagina sluiten.",
  "release.requested.title": "U hebt om deze e-mail gevraagd",
  "release.requested.text":
    "Degene die uw e-mail beheert, bekijkt hem eerst. Bij akkoord komt hij terug in uw postvak.",
  "release.refused.title": "Deze e-mail blijft apart staan",
  "release.refused.text":
    "Degene die uw e-mail beheert, heeft ‘{subject}’ bekeken. U kunt hem beter niet openen. Vraag het gerust als u meer wilt weten.",
  "release.spent.title": "Deze link werkt niet meer",
  "release.spent.text":
    "Hij is al gebruikt, te oud of onvolledig. Mist u de e-mail nog, vraag het dan aan degene die uw e-mail beheert.",
  "release.failed.title": "Dat is nu niet gelukt",
  "release.failed.text": "Er is niets verloren. Probeer de link later opnieuw.",
  "answer.subject": "Uw vraag over ‘{subject}’",
  "answer.subject.threat": "Uw vraag: pas op met ‘{subject}’",
  "answer.dangerous": "De e-mail ‘{subject}’, die van {sender} zegt te komen, is zeer waarschijnlijk oplichting.",
  "answer.suspicious": "De e-mail ‘{subject}’, die van {sender} zegt te komen, kan oplichting zijn.",
  "answer.unwanted": "De e-mail ‘{subject}’, die van {sender} zegt te komen, is waarschijnlijk ongewenste post.",
  "answer.nothingFound":
    "In de e-mail ‘{subject}’, die van {sender} zegt te komen, is niets verdachts gevonden.\nDat is geen garantie.",
  "answer.caution": "Bel de afzender op een nummer dat u al kent, voordat u betaalt of een wachtwoord geeft.",
  "answer.unread":
    "De e-mail ‘{subject}’, die van {sender} zegt te komen, kon niet helemaal worden gelezen.\nDaarom is niet bekend of hij echt is.",
  "answer.ownNote":
    "Het bericht waar u naar vraagt, komt echt van Inboxmoat.\nWaarschuwt het voor een e-mail, dan geldt die waarschuwing nog steeds.",
  "answer.nothingForwarded":
    "In uw bericht zat geen doorgestuurde e-mail.\nOpen de e-mail waarover u twijfelt, druk op Doorsturen en stuur hem naar hetzelfde adres.",
  "answer.attachedCopy":
    "Alleen een kopie kon worden gecontroleerd, dus het is niet bekend wie hem echt heeft gestuurd.",
  "answer.inlineCopy":
    "Alleen een kopie van de tekst kon worden gecontroleerd. Het is niet bekend wie hem echt heeft gestuurd, en bestanden of links kunnen ontbreken.",
  "answer.place":
    "{place, select, inbox {De e-mail staat weer in uw postvak IN.} held {De e-mail is apart gezet in de map ‘{folder}’.} asked {De e-mail kon niet worden verplaatst en staat nog in de map ‘{folder}’.} other {De e-mail staat weer in de map ‘{folder}’.}}",
  "answer.many.subject": "Uw vraag over {count, number} e-mails",
  "answer.many.threats":
    "Vertrouw {count, plural, one {deze e-mail} other {deze # e-mails}} niet. Klik nergens op en antwoord niet:",
  "answer.many.unread":
    "{count, plural, one {Deze e-mail kon} other {Deze # e-mails konden}} niet helemaal worden gelezen. Wees voorzichtig:",
  "answer.many.nothingFound":
    "In {count, plural, one {één e-mail} other {# e-mails}} is niets verdachts gevonden. Dat is geen garantie.",
  "answer.many.held": "{count, plural, one {Er is één e-mail} other {Er zijn # e-mails}} apart gezet.",
  "answer.many.more": "en nog {count, number}",
};
