import { wordSet } from "../text/word-list";

const SITES = wordSet(`
  gmail.com googlemail.com msn.com ymail.com rocketmail.com aol.com aim.com icloud.com me.com mac.com proton.me
  protonmail.com protonmail.ch pm.me tutanota.com tutanota.de tuta.io tuta.com tutamail.com zoho.com zohomail.com
  zohomail.eu zohomail.in fastmail.com fastmail.fm hey.com mail.com email.com usa.com consultant.com accountant.com
  financier.com dr.com europe.com post.com engineer.com lawyer.com web.de t-online.de freenet.de posteo.de posteo.net
  mailbox.org arcor.de mail.de bluewin.ch orange.fr wanadoo.fr free.fr laposte.net sfr.fr neuf.fr libero.it virgilio.it
  alice.it tiscali.it tin.it email.it ziggo.nl kpnmail.nl planet.nl home.nl xs4all.nl telenet.be skynet.be uol.com.br
  bol.com.br terra.com.br ig.com.br sapo.pt telefonica.net mail.ru bk.ru inbox.ru list.ru rambler.ru ya.ru ukr.net wp.pl
  o2.pl onet.pl interia.pl seznam.cz centrum.cz abv.bg qq.com foxmail.com 163.com 126.com yeah.net sina.com sohu.com
  aliyun.com naver.com daum.net hanmail.net rediffmail.com docomo.ne.jp ezweb.ne.jp softbank.ne.jp nifty.com ocn.ne.jp
  biglobe.ne.jp comcast.net verizon.net att.net sbcglobal.net bellsouth.net cox.net charter.net earthlink.net juno.com
  btinternet.com btconnect.com virginmedia.com talktalk.net shaw.ca rogers.com sympatico.ca bigpond.com optusnet.com.au xtra.co.nz
  duck.com gmx.com inbox.lv hushmail.com mailfence.com
  netscape.net cs.com netzero.net netzero.com optonline.net optimum.net roadrunner.com rr.com twc.com frontiernet.net
  windstream.net centurylink.net embarqmail.com q.com suddenlink.net mchsi.com pacbell.net swbell.net ameritech.net
  prodigy.net snet.net mindspring.com ptd.net lycos.com myself.com writeme.com iname.com asia.com techie.com
  contractor.net diplomats.com execs.com cheerful.com workmail.com startmail.com runbox.com keemail.me disroot.org
  riseup.net mozmail.com simplelogin.co aleeas.com passmail.net anonaddy.com anonaddy.me addymail.com ntlworld.com blueyonder.co.uk virgin.net btopenworld.com tiscali.co.uk eircom.net telus.net
  bell.net videotron.ca cogeco.ca eastlink.ca bigpond.net.au iinet.net.au tpg.com.au westnet.com.au online.de
  onlinehome.de email.de vodafonemail.de kabelmail.de unitybox.de magenta.de ewetel.net aon.at chello.at utanet.at
  hispeed.ch bbox.fr numericable.fr club-internet.fr aliceadsl.fr cegetel.net terra.es ono.com netcabo.pt clix.pt
  fastwebnet.it inwind.it iol.it hetnet.nl chello.nl upcmail.nl casema.nl telfort.nl zonnet.nl quicknet.nl
  kpnplanet.nl pandora.be scarlet.be op.pl onet.eu vp.pl interia.eu poczta.fm tlen.pl gazeta.pl telia.com comhem.se
  bredband.net spray.se online.no getmail.no mail.dk jubii.dk stofanet.dk luukku.com suomi24.fi kolumbus.fi
  elisanet.fi globomail.com zipmail.com.br prodigy.net.mx so-net.ne.jp plala.or.jp dion.ne.jp email.cz volny.cz
  azet.sk freemail.hu citromail.hu i.ua internet.ru 139.com 189.cn sina.cn nate.com aol.de aol.co.uk aol.fr
`);

/** These give out addresses under many country endings. */
const WORLDWIDE = /^(?:yahoo|hotmail|outlook|live|gmx|yandex)\.(?:com|net|[a-z]{2}|com?\.[a-z]{2})$/;

/** Whether anyone can have an address at this registrable domain, so that it says nothing about the sender. */
export const isFreeMail = (site: string): boolean => SITES.has(site) || WORLDWIDE.test(site);
