import type { Messages } from "..";

/** Model-translated from en.ts. */
export const it: Messages = {
  greeting: "Buongiorno,",
  "greeting.named": "Buongiorno {name},",
  signature: "Inboxmoat, che protegge la sua posta\n(Nessuno legge le risposte a questo avviso.)",
  "unknown.sender": "uno sconosciuto",
  "unknown.subject": "senza oggetto",
  "pretence.company": "Finge di arrivare da un’azienda conosciuta.",
  "pretence.person": "Finge di arrivare da una persona che lei conosce.",
  "pretence.account": "Finge che ci sia un problema con un suo conto.",
  "pretence.parcel": "Finge che ci sia un pacco per lei.",
  "pretence.authority": "Finge di essere un avviso ufficiale.",
  "pretence.money": "Finge che ci siano soldi o un premio per lei.",
  "pretence.bill": "Finge di essere una fattura per spingerla a telefonare.",
  "pretence.bankDetails": "Finge che si debba pagare su un nuovo conto bancario.",
  "pretence.blackmail": "Finge di conoscere i suoi segreti per farle paura.",
  "pretence.note": "Finge di essere un avviso di Inboxmoat.",
  "pretence.file": "Ciò che contiene sembra normale, ma può danneggiare il suo computer.",
  "pretence.spam": "Sembra pubblicità che lei non ha chiesto.",
  "pretence.other": "Forse non arriva da chi dice.",
  "advice.links": "Non clicchi nulla e non dia password o numeri di carta.",
  "advice.money": "Non risponda e non mandi soldi.",
  "advice.phone": "Non chiami il numero indicato e non paghi nulla.",
  "advice.files": "Non apra allegati o link e non segua le sue istruzioni.",
  "advice.ignore": "Non risponda e non compri nulla.",
  "warning.subject": "Attenzione a «{subject}»",
  "warning.text": "Faccia attenzione al messaggio «{subject}», che dice di arrivare da {sender}.\n{pretence}\n{advice}",
  "digest.subject": "{count, plural, one {Un messaggio è stato messo} other {# messaggi sono stati messi}} da parte",
  "digest.opening":
    "{count, plural, one {Un messaggio sembrava pericoloso o indesiderato ed è stato messo} other {# messaggi sembravano pericolosi o indesiderati e sono stati messi}} da parte.\nNon deve fare nulla.",
  "digest.byFolder": "Per riavere un messaggio, lo sposti dalla cartella «{folder}» alla posta in arrivo.",
  "digest.byLink": "Per riavere un messaggio, apra entro {days, number} giorni il link che trova sotto.",
  "digest.entry": "«{subject}», che dice di arrivare da {sender}",
  "digest.dangerous": "Questo sembra pericoloso: chieda prima a chi si occupa della sua posta.",
  "digest.more": "{count, plural, one {Un altro si trova} other {Altri # si trovano}} nella cartella «{folder}».",
  "release.offer.title": "Vuole riavere questo messaggio?",
  "release.offer.text": "Se non lo aspettava, chiuda questa pagina.",
  "release.button": "Rimettilo nella mia posta",
  "release.button.ask": "Chiedi questo messaggio",
  "release.released.title": "Il messaggio è tornato",
  "release.released.text": "Lo trova nella sua posta. Può chiudere questa pagina.",
  "release.requested.title": "Ha chiesto questo messaggio",
  "release.requested.text":
    "Chi si occupa della sua posta lo controllerà prima. Se è d’accordo, tornerà nella sua posta.",
  "release.refused.title": "Questo messaggio resta da parte",
  "release.refused.text":
    "Chi si occupa della sua posta ha controllato «{subject}». È meglio non aprirlo. Chieda pure se vuole saperne di più.",
  "release.spent.title": "Questo link non funziona più",
  "release.spent.text":
    "È già stato usato, oppure è troppo vecchio o incompleto. Se il messaggio le manca ancora, chieda a chi si occupa della sua posta.",
  "release.failed.title": "Per ora non ha funzionato",
  "release.failed.text": "Non si è perso nulla. Riprovi il link più tardi.",
  "answer.subject": "La sua domanda su «{subject}»",
  "answer.subject.threat": "La sua domanda: attenzione a «{subject}»",
  "answer.dangerous": "Il messaggio «{subject}», che dice di arrivare da {sender}, è molto probabilmente una truffa.",
  "answer.suspicious": "Il messaggio «{subject}», che dice di arrivare da {sender}, potrebbe essere una truffa.",
  "answer.unwanted": "Il messaggio «{subject}», che dice di arrivare da {sender}, sembra posta indesiderata.",
  "answer.nothingFound":
    "Nel messaggio «{subject}», che dice di arrivare da {sender}, non è stato trovato nulla di sospetto.\nNon è una garanzia.",
  "answer.caution": "Prima di pagare o dare una password, chiami il mittente a un numero che conosce già.",
  "answer.unread":
    "Non è stato possibile leggere tutto il messaggio «{subject}», che dice di arrivare da {sender}.\nPerciò non si sa se sia autentico.",
  "answer.ownNote":
    "L’avviso di cui chiede viene davvero da Inboxmoat.\nSe mette in guardia da un messaggio, l’avvertimento resta valido.",
  "answer.nothingForwarded":
    "Nella sua e-mail non c’era nessun messaggio inoltrato.\nApra il messaggio su cui ha dubbi, prema Inoltra e lo mandi allo stesso indirizzo.",
  "answer.attachedCopy": "È stata controllata solo una copia, quindi non si sa chi lo abbia mandato davvero.",
  "answer.inlineCopy":
    "È stata controllata solo una copia del testo. Non si sa chi lo abbia mandato davvero, e potrebbero mancare file o link.",
  "answer.place":
    "{place, select, inbox {Il messaggio è di nuovo nella posta in arrivo.} held {Il messaggio è stato messo da parte nella cartella «{folder}».} asked {Non è stato possibile spostare il messaggio, che resta nella cartella «{folder}».} other {Il messaggio è di nuovo nella cartella «{folder}».}}",
  "answer.many.subject": "La sua domanda su {count, number} messaggi",
  "answer.many.threats":
    "Non si fidi di {count, plural, one {questo messaggio} other {questi # messaggi}}. Non clicchi nulla e non risponda:",
  "answer.many.unread":
    "Non è stato possibile leggere per intero {count, plural, one {questo messaggio} other {questi # messaggi}}. Faccia attenzione:",
  "answer.many.nothingFound":
    "In {count, plural, one {un messaggio} other {# messaggi}} non è stato trovato nulla di sospetto. Non è una garanzia.",
  "answer.many.held": "{count, plural, one {Un messaggio è stato messo} other {# messaggi sono stati messi}} da parte.",
  "answer.many.more": "{count, plural, one {e un altro} other {e altri #}}",
};
