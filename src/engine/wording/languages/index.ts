import type { Language } from "../concepts";
import { chinese } from "./chinese";
import { dutch } from "./dutch";
import { english } from "./english";
import { french } from "./french";
import { german } from "./german";
import { italian } from "./italian";
import { japanese } from "./japanese";
import { korean } from "./korean";
import { polish } from "./polish";
import { portuguese } from "./portuguese";
import { russian } from "./russian";
import { spanish } from "./spanish";
import { turkish } from "./turkish";

/** At most 31, as each takes a bit. Japanese stands before Chinese, whose script it also uses. */
export const LANGUAGES: Language[] = [
  english,
  german,
  french,
  spanish,
  portuguese,
  dutch,
  italian,
  japanese,
  chinese,
  korean,
  russian,
  polish,
  turkish,
];
