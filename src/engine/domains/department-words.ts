// A firm names its domain after itself. Someone who needs a domain for a week names it after the pretext, so that it sounds
// like an office: `parcel-redelivery.com`, `tollpaynotice.org`.
import { wordList } from "../text/word-list";
import type { Domain } from "./site";

const DEPARTMENT_WORDS = wordList(`
  secure security verify verification validate login logon signin sso mfa auth account accounts identity access update updates upgrade alert alerts
  confirm unlock recovery renew renewal renewals helpdesk desk webmail mailbox inbox quota wallet billing invoice invoices payment payments pay
  payroll portal notice notices notify notification center centre support service services customer member members official status review case claim claims refund refunds
  rebate tax toll tolls penalty fine fines parking parcel parcels package delivery redelivery redeliver track tracking customs shipment registry register
  registration filing filings compliance trademark domain domains directory listing listings document documents docs esign share files voicemail benefits rewards gov online
  sicherheit konto kunden kundenservice zustellung paket zoll steuer erstattung zahlung securite compte colis suivi livraison amende amendes paiement dossier espace
  seguridad cuenta envio envios entrega pago pagos aviso multa cliente clientes seguranca pontos resgate rastreio regulariza atendimento pagamento
  controle beveiliging pakket bezorging betaal betaling mijn sicurezza rimborso spedizione verifica
`);

const ANY = new RegExp(DEPARTMENT_WORDS.toSorted((a, b) => b.length - a.length).join("|"), "g");
const SHORTEST_INSIDE = 5;

/** The department words that a domain is put together from. A short one counts only at the edge of a piece. */
export function departmentWordsIn({ label }: Domain): string[] {
  return label
    .split("-")
    .flatMap((piece) =>
      [...piece.matchAll(ANY)]
        .filter(
          ({ 0: word, index }) => word.length >= SHORTEST_INSIDE || index === 0 || index + word.length === piece.length,
        )
        .map(([word]) => word),
    );
}

/** Two such words, or one that is set off by a hyphen. */
export function isOfficialSounding(domain: Domain): boolean {
  const words = departmentWordsIn(domain);
  return words.length >= 2 || (words.length === 1 && domain.label.includes("-"));
}
