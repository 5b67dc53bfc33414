// The most impersonated brands: the name and its other spellings, then the domains it is known to send from or link to.
// A `?` marks a spelling that is also a word or a surname, and so counts only when the sender's name holds nothing else.
// Brands own more domains than these, so a domain's absence is never hard evidence.
export const BRAND_TABLE = `
Microsoft, Office 365, Microsoft 365, Outlook?, OneDrive, SharePoint, Hotmail?, Windows? | microsoft.com microsoftonline.com office.com office365.com microsoft365.com sharepointonline.com onedrive.com azure.com windows.com xbox.com skype.com bing.com microsoftstore.com microsoftemail.com
Google, Gmail, YouTube? | google.com youtube.com googlegroups.com android.com withgoogle.com googleapis.com gstatic.com
Apple?, iCloud, iTunes, Apple ID, Apple Pay | apple.com itunes.com
Amazon, Prime?, Prime Video, アマゾン | amazon.com amazon.co.uk amazon.de amazon.fr amazon.it amazon.es amazon.nl amazon.ca amazon.co.jp amazon.com.br amazon.com.au amazon.in aws.com primevideo.com audible.com amazon.jobs media-amazon.com images-amazon.com ssl-images-amazon.com
Facebook, Meta?, Instagram, WhatsApp | facebook.com facebookmail.com meta.com metamail.com instagram.com whatsapp.com fb.com
LinkedIn | linkedin.com
Yahoo | yahoo.com yahoo.co.jp yahoo-inc.com yahooinc.com
Netflix | netflix.com
Spotify | spotify.com spotifymail.com spotify.link
Disney?, Disney Plus | disney.com disneyplus.com disneystore.com go.com
Hulu | hulu.com hulumail.com
Paramount+?, Paramount Plus | paramountplus.com
Peacock? | peacocktv.com
SiriusXM, Sirius XM | siriusxm.com
TikTok | tiktok.com
Telegram? | telegram.org
Discord? | discord.com discordapp.com
Steam? | steampowered.com steamcommunity.com valvesoftware.com
Roblox | roblox.com
Nintendo | nintendo.com nintendo.net nintendo.co.jp
Adobe | adobe.com adobesign.com echosign.com
DocuSign | docusign.com docusign.net
Dropbox | dropbox.com dropboxmail.com hellosign.com docsend.com
WeTransfer | wetransfer.com
Zoom? | zoom.us zoom.com
GitHub | github.com
OpenAI, ChatGPT | openai.com chatgpt.com
cPanel | cpanel.net cpanel.com
Roundcube | roundcube.net
Zimbra | zimbra.com
GoDaddy | godaddy.com
IONOS | ionos.com ionos.de ionos.co.uk ionos.fr ionos.es 1und1.de
OVHcloud, OVH | ovh.com ovhcloud.com ovh.net
Strato? | strato.de strato.com strato.nl
SendGrid, Twilio | sendgrid.com twilio.com
Mailchimp | mailchimp.com
Intuit, QuickBooks, TurboTax | intuit.com quickbooks.com quickbooksonline.com turbotax.com
Norton?, NortonLifeLock, LifeLock | norton.com nortonlifelock.com lifelock.com gendigital.com
McAfee | mcafee.com
TotalAV | totalav.com
Geek Squad, Best Buy | bestbuy.com geeksquad.com
PayPal | paypal.com paypal.co.uk paypal.de paypal.fr paypal.me paypalobjects.com paypal-communication.com paypal.it
Venmo | venmo.com
Zelle? | zellepay.com zelle.com
Cash App | cash.app square.com squareup.com
Stripe? | stripe.com
Wise? | wise.com transferwise.com
Revolut | revolut.com
Klarna | klarna.com klarna.de klarna.se klarna.co.uk
Western Union | westernunion.com
Visa? | visa.com
Mastercard | mastercard.com
American Express, Amex | americanexpress.com aexp.com amex.com americanexpress.co.uk americanexpress.de
Discover? | discover.com discovercard.com
Chase?, JPMorgan, Chase Bank | chase.com jpmorgan.com jpmchase.com chase.co.uk jpmorganchase.com
Bank of America | bankofamerica.com bofa.com ml.com merrilledge.com
Wells Fargo | wellsfargo.com wf.com wellsfargoadvisors.com
Citibank, Citi? | citi.com citibank.com citigroup.com citicards.com
Capital One | capitalone.com capitalone.co.uk capitalone.ca capitaloneshopping.com
U.S. Bank, US Bank | usbank.com
Truist | truist.com
USAA | usaa.com
Navy Federal | navyfederal.org
Fidelity?, Fidelity Investments | fidelity.com fidelityinvestments.com fmr.com fidelity.co.uk
Charles Schwab, Schwab? | schwab.com
Interactive Brokers | interactivebrokers.com ibkr.com
Robinhood | robinhood.com
HSBC | hsbc.com hsbc.co.uk
Barclays | barclays.com barclays.co.uk barclaycard.co.uk barclaycardus.com barclaysus.com
Lloyds Bank | lloydsbank.com lloydsbank.co.uk lloydsbankinggroup.com
NatWest | natwest.com
Santander? | santander.com santander.co.uk santander.com.br santander.de bancosantander.es gruposantander.es santanderbank.com
BBVA | bbva.com bbva.es bbva.mx
CaixaBank | caixabank.es caixabank.com
Sparkasse? | sparkasse.de
Volksbank? | vr.de volksbank.de
Deutsche Bank | db.com deutsche-bank.de
Commerzbank | commerzbank.de commerzbank.com
Postbank | postbank.de
DKB | dkb.de
N26 | n26.com
ING? | ing.com ing.nl ing.de ing.be ing.es ing.pl ing.it ing.com.au
Rabobank | rabobank.nl rabobank.com
ABN AMRO | abnamro.nl abnamro.com
bunq | bunq.com
International Card Services, ICS? | icscards.nl
Crédit Agricole | credit-agricole.fr credit-agricole.com credit-agricole.it credit-agricole.pl
Société Générale | societegenerale.fr socgen.com sg.fr
BNP Paribas | bnpparibas.com bnpparibas.net bnpparibasfortis.be bnpparibasfortis.com bnpparibas.pl bnpparibas.fr
La Banque Postale | labanquepostale.fr
Intesa Sanpaolo | intesasanpaolo.com
Poste Italiane | poste.it posteitaliane.it postepay.it
Bradesco | bradesco.com.br
Itaú | itau.com.br itau-unibanco.com.br
Banco do Brasil | bb.com.br
Caixa?, Caixa Econômica | caixa.gov.br
Nubank | nubank.com.br nu.com.mx
Livelo | livelo.com.br pontoslivelo.com.br
Mercado Livre, Mercado Libre, Mercado Pago | mercadolivre.com.br mercadolivre.com mercadolibre.com mercadopago.com mercadopago.com.br
Serasa | serasa.com.br serasaexperian.com.br
SMBC, 三井住友 | smbc.co.jp smbc-card.com vpass.ne.jp
MUFG, 三菱UFJ | mufg.jp mufg.com
Rakuten, 楽天 | rakuten.co.jp rakuten.com rakuten-card.co.jp rakuten-bank.co.jp rakuten-sec.co.jp
JCB | jcb.co.jp
AEON?, イオンカード | aeon.co.jp
SBI証券 | sbisec.co.jp
PayPay | paypay.ne.jp paypay-card.co.jp paypay-bank.co.jp
Mercari, メルカリ | mercari.com mercari.jp
ETC利用照会 | etc-meisai.jp
東京電力 | tepco.co.jp
Synchrony | synchrony.com syf.com mysynchrony.com synchronybank.com synchronyfinancial.com
えきねっと | eki-net.com
ANA? | ana.co.jp
Coinbase | coinbase.com
Binance | binance.com binance.us
Kraken? | kraken.com
Crypto.com | crypto.com
Blockchain.com | blockchain.com
Bitvavo | bitvavo.com
MetaMask | metamask.io
Trust Wallet | trustwallet.com
Ledger?, Ledger Live | ledger.com ledger.fr
Trezor | trezor.io
Exodus? | exodus.com exodus.io
OpenSea | opensea.io
Ripple? | ripple.com
Tether? | tether.to
Stellar?, Stellar Foundation | stellar.org
Uniswap | uniswap.org
KuCoin | kucoin.com
Bybit | bybit.com
Bitpanda | bitpanda.com
DHL | dhl.com dhl.de dhl.nl dpdhl.com deutschepost.de dhlecommerce.nl dhlparcel.nl
FedEx | fedex.com
UPS? | ups.com
USPS, US Postal Service | usps.com usps.gov
DPD | dpd.com dpd.de dpd.co.uk dpd.fr dpdlocal.co.uk dpd.nl dpd.be dpd.at dpd.ch dpd.com.pl dpd.pt
GLS? | gls-group.eu gls-group.com gls-pakete.de gls-germany.com gls-italy.com gls-spain.es gls-france.com gls-poland.com gls-netherlands.com
Evri, Hermes? | evri.com myhermes.co.uk myhermes.de hermesworld.com hermes.com
Maersk | maersk.com
SF Express, 顺丰 | sf-express.com
Royal Mail | royalmail.com
Canada Post, Postes Canada | canadapost.ca canadapost-postescanada.ca postescanada.ca
Australia Post, AusPost | auspost.com.au
PostNL | postnl.nl
bpost | bpost.be
La Poste, Colissimo, Chronopost | laposte.fr laposte.info colissimo.fr chronopost.fr
Mondial Relay | mondialrelay.fr mondialrelay.com
Correos? | correos.es correos.com
Correios | correios.com.br
CTT? | ctt.pt
Swiss Post | post.ch poste.ch posta.ch swisspost.ch
ヤマト運輸 | kuronekoyamato.co.jp
佐川急便 | sagawa-exp.co.jp
eBay | ebay.com ebay.co.uk ebay.de ebay.fr ebay.it ebay.es ebay.ca ebay.com.au
Alibaba, AliExpress | alibaba.com aliexpress.com
Temu | temu.com temuemail.com
Shein | shein.com sheinemail.com
Walmart | walmart.com walmart.ca walmart.com.mx
Costco | costco.com costco.ca costco.co.uk costcotravel.com
Sam's Club, Sams Club | samsclub.com
Target? | target.com
Home Depot | homedepot.com homedepot.ca
Lowe's, Lowes? | lowes.com
Ace Hardware | acehardware.com
Harbor Freight | harborfreight.com
Tractor Supply | tractorsupply.com
Kohl's, Kohls | kohls.com
Kroger | kroger.com krogermail.com
CVS? | cvs.com cvshealth.com caremark.com
Walgreens | walgreens.com
IKEA | ikea.com
Lidl | lidl.com lidl.de lidl.co.uk lidl.fr lidl.es lidlplus.com
Aldi? | aldi.com aldi-sued.de aldi-nord.de aldi.us aldi.co.uk aldi.com.au
Edeka | edeka.de
Rewe | rewe.de
MediaMarkt | mediamarkt.de mediamarkt.nl mediamarkt.es
Decathlon | decathlon.com decathlon.fr
Leroy Merlin | leroymerlin.fr leroymerlin.es
Carrefour? | carrefour.fr carrefour.com
Booking.com | booking.com
Airbnb | airbnb.com
Marriott? | marriott.com email-marriott.com
Uber? | uber.com
AT&T | att.com att-mail.com
Verizon | verizon.com verizonwireless.com
T-Mobile | t-mobile.com
Xfinity, Comcast | xfinity.com comcast.com
Telekom? | telekom.de telekom.com
Vodafone | vodafone.com vodafone.de vodafone.co.uk vodafone.it vodafone.es vodafone.pt vodafone.nl vodafone.com.au
Orange? | orange.com
KPN | kpn.com
AAA? | aaa.com
ADAC | adac.de
State Farm | statefarm.com statefarminfo.com statefarmservice.com
Blue Cross, BlueCross | bcbs.com anthem.com bcbsil.com bcbstx.com bcbsm.com bluecrossma.com bluecrossnc.com ibx.com
UnitedHealthcare | uhc.com unitedhealthcare.com myuhc.com optum.com
IRS?, Internal Revenue Service | irs.gov
Social Security, Social Security Administration | ssa.gov
HMRC | hmrc.gov.uk tax.service.gov.uk
Elster? | elster.de
Ameli?, Assurance Maladie | ameli.fr assurance-maladie.fr
Belastingdienst | belastingdienst.nl
DigiD, MijnOverheid | digid.nl overheid.nl
Agencia Tributaria | agenciatributaria.es aeat.es agenciatributaria.gob.es
Receita Federal, Detran | fazenda.gov.br economia.gov.br
国税庁, e-Tax? | nta.go.jp
PNC?, PNC Bank | pnc.com pncbank.com
TD Bank, TD Canada Trust | td.com tdbank.com tdcanadatrust.com
Fifth Third Bank | 53.com
Regions Bank | regions.com
KeyBank? | key.com keybank.com
Huntington Bank | huntington.com
M&T Bank? | mtb.com mandtbank.com
Ally Bank | ally.com
Chime? | chime.com
Vanguard? | vanguard.com e-vanguard.com
Experian? | experian.com experian.co.uk
Equifax | equifax.com equifax.co.uk equifax.ca
TransUnion | transunion.com transunion.ca
Credit Karma | creditkarma.com creditkarma.co.uk creditkarma.ca
Schufa | schufa.de meineschufa.de
Nationwide Building Society | nationwide.co.uk nationwide-communications.co.uk
Halifax Bank | halifax.co.uk halifax-online.co.uk
TSB Bank | tsb.co.uk
Monzo? | monzo.com monzoemail.com
Starling Bank | starlingbank.com
RBC?, RBC Royal Bank | rbc.com rbcroyalbank.com
Scotiabank | scotiabank.com scotiabank.ca scotiabank.com.mx
BMO?, Bank of Montreal | bmo.com
CIBC | cibc.com cibc.ca
Desjardins? | desjardins.com
Interac? | interac.ca
CommBank?, Commonwealth Bank? | commbank.com.au cba.com.au
Westpac? | westpac.com.au westpac.co.nz
ANZ? | anz.com anz.com.au anz.co.nz
NAB?, National Australia Bank | nab.com.au
State Bank of India, SBI Card | sbi.co.in sbi.bank.in onlinesbi.sbi sbicard.com
HDFC Bank | hdfcbank.com hdfcbank.net hdfc.bank.in hdfcbank.bank.in
ICICI Bank | icicibank.com icici.bank.in
Axis Bank | axisbank.com axis.bank.in
Paytm | paytm.com paytmbank.com paytmmoney.com
PhonePe? | phonepe.com
Comdirect? | comdirect.de
Consorsbank | consorsbank.de
Targobank | targobank.de
Trade Republic | traderepublic.com
BAWAG | bawag.at bawag.com bawagpsk.com bawaggroup.com
UBS? | ubs.com
PostFinance | postfinance.ch
TWINT? | twint.ch
Viseca | viseca.ch
Swisscard? | swisscard.ch
Crédit Mutuel | creditmutuel.fr creditmutuel.com e-i.com cmb.fr cmso.com
Caisse d'Epargne? | caisse-epargne.fr
Banque Populaire? | banquepopulaire.fr
LCL? | lcl.fr
Boursorama, BoursoBank | boursobank.com boursorama.com boursorama.fr boursobank.fr
Banco Sabadell | bancsabadell.com bancosabadell.com
Bankinter | bankinter.com bankinter.es bankinter.pt
Abanca? | abanca.com abanca.pt
Unicaja? | unicajabanco.es unicaja.es
Ibercaja | ibercaja.es
Caixa Geral de Depósitos | cgd.pt
Millennium BCP | millenniumbcp.pt
Novo Banco? | novobanco.pt
MB Way? | mbway.pt sibs.com sibs.pt
UniCredit | unicredit.it unicredit.eu unicreditgroup.eu unicredit.de
BPER? | bper.it
Banco BPM | bancobpm.it
Monte dei Paschi | mps.it
Nexi? | nexi.it nexigroup.com
SNS Bank | snsbank.nl sns.nl
Belfius | belfius.be
KBC? | kbc.be kbc.com
Argenta? | argenta.be argenta.nl
itsme? | itsme-id.com itsme.be
PKO Bank Polski, PKO BP, iPKO? | pkobp.pl ipko.pl
mBank? | mbank.pl mbank.cz mbank.sk
Bank Pekao | pekao.com.pl pekao24.pl
Nordea? | nordea.com nordea.se nordea.fi nordea.dk nordea.no
Swedbank | swedbank.se swedbank.com
Handelsbanken | handelsbanken.se handelsbanken.com handelsbanken.no handelsbanken.co.uk
Danske Bank | danskebank.dk danskebank.com danskebank.fi danskebank.se danskebank.co.uk
DNB? | dnb.no
SpareBank 1 | sparebank1.no
BankID? | bankid.com bankid.no
MitID? | mitid.dk
Vipps?, MobilePay? | vipps.no vippsmobilepay.com mobilepay.dk mobilepay.fi
Banco Inter? | inter.co bancointer.com.br
Sicredi? | sicredi.com.br
Sicoob? | sicoob.com.br
PicPay? | picpay.com
PagBank?, PagSeguro | pagbank.com.br pagseguro.com.br
Banamex, Citibanamex | banamex.com citibanamex.com
Banorte | banorte.com
Banco Azteca | bancoazteca.com.mx
みずほ銀行 | mizuhobank.co.jp
ゆうちょ銀行 | japanpost.jp
りそな銀行 | resonabank.co.jp resona-gr.co.jp
セゾンカード | saisoncard.co.jp
エポスカード | eposcard.co.jp 0101.co.jp
オリコカード | orico.co.jp
野村證券 | nomura.co.jp nomura.com
マネックス証券 | monex.co.jp
松井証券 | matsui.co.jp
Payoneer? | payoneer.com
Skrill? | skrill.com
MoneyGram | moneygram.com
Afterpay | afterpay.com
SumUp? | sumup.com
OKX | okx.com
Bitget? | bitget.com
Bitfinex | bitfinex.com
Bitstamp | bitstamp.net
CoinSpot | coinspot.com.au
Coincheck | coincheck.com
bitFlyer | bitflyer.com bitflyer.jp
Phantom Wallet | phantom.com phantom.app
Tangem? | tangem.com
WalletConnect | walletconnect.com walletconnect.network reown.com
eToro? | etoro.com
Purolator? | purolator.com
Parcelforce | parcelforce.com parcelforce.co.uk parcelforce.net
InPost? | inpost.pl inpost.eu inpost.co.uk inpost.it inpost.es paczkomaty.pl
Poczta Polska, Pocztex | poczta-polska.pl pocztex.pl
PostNord | postnord.com postnord.se postnord.dk postnord.no postnord.fi
Posten Norge | posten.no bring.no bring.com
Posti Group, OmaPosti | posti.fi posti.com
Österreichische Post | post.at
India Post? | indiapost.gov.in
Blue Dart? | bluedart.com
Aramex | aramex.com aramex.com.au
SEUR? | seur.com seur.es seur.net
Correos Express | correosexpress.com correosexpress.es
BRT? | brt.it
Estafeta? | estafeta.com
Jadlog | jadlog.com.br
E-ZPass? | e-zpassiag.com e-zpassny.com ezpassnj.com ezpassva.com driveezmd.com paturnpike.com ezdrivema.com
SunPass? | sunpass.com
FasTrak? | bayareafastrak.org thetollroads.com metroexpresslanes.net
Linkt? | linkt.com.au transurban.com
407 ETR | 407etr.com
ASFINAG | asfinag.at
Vinci Autoroutes, Ulys? | vinci-autoroutes.com ulys.com
Telepass? | telepass.com telepass.it
Via Verde? | viaverde.pt
Sem Parar? | semparar.com.br
EasyPark? | easypark.com easypark.net easyparkgroup.com
DVLA | dvla.gov.uk
TV Licensing | tvlicensing.co.uk
Companies House? | companieshouse.gov.uk
Canada Revenue Agency, Agence du revenu du Canada | canada.ca cra-arc.gc.ca
Australian Taxation Office, ATO? | ato.gov.au
myGov?, Centrelink, Services Australia? | my.gov.au servicesaustralia.gov.au mygov.in
Bundeszentralamt für Steuern | bzst.de bund.de
Deutsche Rentenversicherung | deutsche-rentenversicherung.de drv-bund.de
Rundfunkbeitrag? | rundfunkbeitrag.de
Techniker Krankenkasse | tk.de
Barmer? | barmer.de
AOK? | aok.de
FinanzOnline | bmf.gv.at
DGFiP, Impots.gouv | impots.gouv.fr finances.gouv.fr
ANTAI? | antai.gouv.fr
Urssaf | urssaf.fr
France Travail | francetravail.fr francetravail.net pole-emploi.fr pole-emploi.net
DGT?, Dirección General de Tráfico | dgt.es
Autoridade Tributária, Portal das Finanças | portaldasfinancas.gov.pt at.gov.pt
Agenzia delle Entrate | agenziaentrate.gov.it agenziaentrate.it agenziaentrateriscossione.gov.it agenziariscossione.gov.it
INPS? | inps.it inps.gov.it
pagoPA | pagopa.it pagopa.gov.it notifichedigitali.it
CJIB | cjib.nl
KVK?, Kamer van Koophandel | kvk.nl
Skatteverket | skatteverket.se
Skatteetaten | skatteetaten.no
Altinn? | altinn.no
Skattestyrelsen | skat.dk sktst.dk
日本年金機構 | nenkin.go.jp
マイナポータル | myna.go.jp
BT? | bt.com
EE? | ee.co.uk
O2? | o2.co.uk o2.com o2online.de o2.de o2.cz o2.sk
Bell Canada | bell.ca
Telus? | telus.com
Telstra? | telstra.com telstra.com.au
Optus? | optus.com.au
Airtel? | airtel.in airtel.com
Swisscom | swisscom.ch swisscom.com
Bouygues Telecom | bouyguestelecom.fr
Movistar? | movistar.es movistar.com.mx telefonica.com
Proximus? | proximus.be proximus.com
Odido | odido.nl
Telenor? | telenor.no telenor.se telenor.dk telenor.com
Telia Sverige, Telia Norge, Telia Finland | telia.se telia.fi telia.no teliacompany.com
Telcel | telcel.com
Telmex | telmex.com
British Gas | britishgas.co.uk
Octopus Energy | octopus.energy octopusenergy.com octoenergy.com octopusenergy.de
Duke Energy | duke-energy.com
Hydro-Québec | hydroquebec.com hydro.qc.ca
EDF? | edf.fr edf.com edfenergy.com
Iberdrola | iberdrola.es iberdrola.com iberdrola.pt
Endesa? | endesa.com endesa.es endesaclientes.com endesaonline.com endesa.pt
EDP? | edp.pt edp.com
Enel? | enel.it enel.com enel.com.br
PGNiG | pgnig.pl myorlen.pl
東京ガス | tokyo-gas.co.jp
Delta Air Lines, Delta Airlines | delta.com
American Airlines | aa.com
United Airlines | united.com
Southwest Airlines | southwest.com
British Airways | britishairways.com ba.com
Air Canada | aircanada.com aircanada.ca aeroplan.com
Qantas? | qantas.com qantas.com.au
Lufthansa | lufthansa.com lufthansagroup.com lufthansa-group.com miles-and-more.com dlh.de
Air France | airfrance.com airfrance.fr service-airfrance.com infos-airfrance.com flyingblue.com
Ryanair | ryanair.com ryanairemail.com
LATAM Airlines, LATAM Pass | latam.com latamairlines.com
JAL? | jal.co.jp jal.com
SNCF? | sncf.com sncf.fr sncf-connect.com sncf-voyageurs.com
Deutsche Bahn | bahn.de deutschebahn.com bahn.com
SBB?, SwissPass | sbb.ch swisspass.ch cff.ch ffs.ch
Tesco? | tesco.com tesco.co.uk tescobank.com tescomobile.com
Sainsbury's? | sainsburys.co.uk sainsburysbank.co.uk
Woolworths? | woolworths.com.au woolworths.co.nz woolworths.co.za everyday.com.au everydayrewards.com.au
Bunnings? | bunnings.com.au bunnings.co.nz
Canadian Tire | canadiantire.ca canadiantire.com triangle.com ctfs.com
Flipkart | flipkart.com
Kaufland | kaufland.de kaufland.com kaufland.pl kaufland-marktplatz.de
Zalando | zalando.de zalando.com zalando-lounge.de zalando-lounge.com
Kleinanzeigen? | kleinanzeigen.de
Migros? | migros.ch
Leboncoin | leboncoin.fr
Vinted? | vinted.com vinted.fr vinted.de vinted.co.uk
Mercadona | mercadona.es mercadona.com
El Corte Inglés | elcorteingles.es elcorteingles.pt
Esselunga | esselunga.it
Marktplaats? | marktplaats.nl
Allegro? | allegro.pl allegromail.pl allegrolokalnie.pl allegro.com allegropay.pl
OLX | olx.pl olx.pt olx.com.br olx.in olx.com
Magazine Luiza, Magalu? | magazineluiza.com.br magalu.com magalu.com.br
Shopee? | shopee.com shopee.com.br shopee.sg
Etsy? | etsy.com
GEICO | geico.com
Allstate? | allstate.com
Aetna? | aetna.com
Cigna? | cigna.com
HBO Max | hbomax.com max.com
DAZN | dazn.com
Crunchyroll | crunchyroll.com
Deezer | deezer.com
PlayStation? | playstation.com sony.com sonyentertainmentnetwork.com
Tinder? | tinder.com gotinder.com
Bumble? | bumble.com
Match.com? | match.com
Okta? | okta.com
ADP? | adp.com adp.ca
Paychex | paychex.com
LastPass | lastpass.com
1Password | 1password.com 1password.eu 1password.ca agilebits.com
Bitwarden | bitwarden.com bitwarden.eu
RingCentral | ringcentral.com
Namecheap | namecheap.com
Network Solutions? | networksolutions.com
Bluehost? | bluehost.com
HostGator | hostgator.com hostgator.com.br hostgator.mx
Hostinger? | hostinger.com
Hetzner? | hetzner.com hetzner.de
Hostpoint? | hostpoint.ch
Infomaniak | infomaniak.com infomaniak.ch
TransIP? | transip.nl transip.eu
Locaweb? | locaweb.com.br
Bitdefender | bitdefender.com
Kaspersky | kaspersky.com
Malwarebytes | malwarebytes.com
Webroot? | webroot.com
Avira? | avira.com
`;
