import { describe, expect, test } from "bun:test";
import { personal } from "../../testing/twins/mail";
import { outcomeOf } from "../../testing/verdicts";

/** The story of each signal's English attack in German, French, Spanish, Portuguese, Dutch and Japanese. */
const STORIES = {
  "scam.gift_cards": [
    "Ich bin in einer Besprechung. Können Sie fünf Google Play Gutscheinkarten kaufen und mir die Codes schicken?",
    "Je suis en réunion. Pouvez-vous acheter trois cartes cadeaux et m'envoyer les codes ?",
    "Estoy en una reunión. Necesito que compres cuatro tarjetas de regalo y me mandes los códigos.",
    "Estou em reunião. Preciso que você compre cinco cartões presente e me envie os códigos.",
    "Ik zit in een vergadering. Kun je vier cadeaukaarten kopen en mij de codes sturen?",
    "会議中で電話に出られません。ギフトカードを5枚購入して、裏面のコードを送ってください。お願いします。",
  ],
  "scam.payroll": [
    "Meine Bankverbindung hat sich geändert. Bitte überweisen Sie mein Gehalt ab diesem Monat auf das neue Konto.",
    "J'ai changé de banque. Merci de verser mon salaire sur mon nouveau RIB dès ce mois-ci.",
    "He cambiado de banco y quiero recibir la próxima nómina en mi nueva cuenta.",
    "Mudei de banco e gostaria de receber o próximo salário na minha nova conta.",
    "Mijn bankrekening is gewijzigd. Wil je mijn salaris voortaan op het nieuwe rekeningnummer storten?",
    "給与の振込先口座を変更したいです。今月分から新しい口座にお願いします。",
  ],
  "scam.bank_details": [
    "Unsere Bankverbindung hat sich geändert. Bitte überweisen Sie die offene Rechnung auf folgendes Konto.",
    "Nos coordonnées bancaires ont changé. Merci de régler la facture sur le compte ci-dessous.",
    "Hemos cambiado de cuenta bancaria. Por favor, pague la factura pendiente en la cuenta indicada.",
    "Nossos dados bancários foram alterados. Favor pagar a fatura em aberto na conta abaixo.",
    "Ons rekeningnummer is gewijzigd. Wilt u de openstaande factuur naar onderstaand nummer overmaken?",
    "弊社の振込先口座が変更になりました。今回の請求分は下記へお支払いください。",
  ],
  "scam.extortion": [
    "Ich habe Ihren Rechner gehackt und Ihre Kamera eingeschaltet. Zahlen Sie 900 Euro in Bitcoin, sonst geht das Video an Ihre Kontakte.",
    "J'ai piraté votre ordinateur et activé votre webcam. Payez 900 euros en Bitcoin, sinon j'envoie la vidéo à vos contacts.",
    "He hackeado tu equipo y activé tu cámara. Paga 900 euros en Bitcoin o enviaré el vídeo a tus contactos.",
    "Eu invadi seu computador e liguei sua câmera. Pague 900 reais em Bitcoin ou vou enviar o vídeo aos seus contatos.",
    "Ik heb je computer gehackt en je webcam aangezet. Betaal 900 euro in Bitcoin, anders gaat de video naar je contacten.",
    "私はあなたの端末をハッキングし、アダルトサイトを見る姿を録画しました。ビットコインで払わなければ動画を連絡先に公開します。",
  ],
  "scam.advance_fee": [
    "Mein verstorbener Mandant hinterließ 8 Millionen Euro. Sie können die Erbschaft antreten. Kontaktieren Sie mich.",
    "Mon client décédé a laissé un héritage de 8 millions d'euros. Contactez-moi pour devenir le bénéficiaire.",
    "Mi cliente fallecido dejó una herencia de 8 millones de euros. Contácteme para ser el beneficiario.",
    "Meu cliente falecido deixou uma herança de 8 milhões de euros. Entre em contato para receber a sua parte.",
    "Mijn overleden cliënt liet een erfenis van 8 miljoen euro na. Neem contact met mij op voor uw deel.",
    "亡くなった依頼人の遺産、850万ドルの相続人になっていただきたいのです。ご連絡ください。",
  ],
  "scam.callback": [
    "Ihr Virenschutz wurde verlängert und 399,99 € wurden abgebucht. Zum Stornieren rufen Sie +49 30 23125 042 an.",
    "Votre antivirus a été renouvelé et 399,99 € ont été débités. Pour annuler, appelez le 01 99 00 12 34.",
    "Su antivirus se ha renovado con un cargo de 399,99 €. Para cancelar, llame al +34 910 555 012.",
    "Seu antivírus foi renovado com cobrança de R$ 399,99. Para cancelar, ligue para 0800 555 0123.",
    "Uw virusscanner is verlengd en € 399,99 is afgeschreven. Om te annuleren, bel 020 555 0123.",
    "ウイルス対策ソフトが自動更新され、49800円を請求しました。キャンセルはお電話で 050-5555-0123 まで。",
  ],
  "scam.recovery_phrase": [
    "Ihre Wallet muss synchronisiert werden. Geben Sie Ihre Wiederherstellungsphrase ein.",
    "Votre portefeuille doit être synchronisé. Saisissez votre phrase de récupération.",
    "Su billetera debe sincronizarse. Introduzca su frase de recuperación.",
    "Sua carteira precisa ser sincronizada. Digite sua frase de recuperação.",
    "Uw wallet moet worden gesynchroniseerd. Voer uw herstelzin in.",
    "ウォレットの同期が必要です。リカバリーフレーズを入力してください。",
  ],
  "scam.device_code": [
    "Öffnen Sie https://microsoft.com/devicelogin und geben Sie den Code FQ7K2MXPB ein, um teilzunehmen.",
    "Pour rejoindre la réunion, ouvrez https://microsoft.com/devicelogin et saisissez le code FQ7K2MXPB.",
    "Para unirse, abra https://microsoft.com/devicelogin e introduzca el código FQ7K2MXPB.",
    "Para entrar, abra https://microsoft.com/devicelogin e digite o código FQ7K2MXPB.",
    "Open https://microsoft.com/devicelogin en voer de code FQ7K2MXPB in om deel te nemen.",
    "会議に参加するには https://microsoft.com/devicelogin を開き、コード FQ7K2MXPB を入力してください。",
  ],
  "scam.paste_command": [
    "Bestätigen Sie, dass Sie kein Roboter sind: Windows-Taste + R drücken, Text einfügen, Enter.",
    "Pour vérifier que vous n'êtes pas un robot, appuyez sur Win+R, collez le texte et validez.",
    "Para verificar que no es un robot, pulse Win+R, pegue el texto y pulse Intro.",
    "Para verificar que não é um robô, pressione Win+R, cole o texto e tecle Enter.",
    "Bevestig dat u geen robot bent: druk op Win+R, plak de tekst en druk op Enter.",
    "ロボットではないことを確認するため、Win+R を押してテキストを貼り付け、Enter を押してください。",
  ],
};

describe.each(Object.entries(STORIES))("%s convicts an authenticated stranger", (id, stories) => {
  const type = id === "scam.paste_command" ? "malware" : "phishing";
  test.each(stories)("%s", async (story) => {
    expect(await outcomeOf(personal(story), id)).toEqual({ type, shows: true });
  });
});
