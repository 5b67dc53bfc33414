import { actions } from "./actions";
import { alerts } from "./alerts";
import { assistant } from "./assistant";
import { core } from "./core";
import { identity } from "./identity";
import { insight } from "./insight";
import { intel } from "./intel";
import { learning } from "./learning";
import { messages } from "./messages";
import { oauth } from "./oauth";

/** In the order of the menu and of the Settings screen. */
const modules = [core, messages, insight, actions, identity, learning, alerts, intel, oauth, assistant];

export const SCREENS = modules.flatMap(({ screens = [] }) => screens);
export const SETTINGS_SECTIONS = modules.flatMap(({ settings = [] }) => settings);
export const COMPANIONS = modules.flatMap(({ companions = [] }) => companions);
