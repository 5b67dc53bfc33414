// The first step: reads what a message says, and draws no conclusion from it.
import type { AttachmentReport } from "../attachments";
import type { Body } from "./body";
import { decodeHeader, type Headers, headerOf } from "./headers";

export interface ParsedMessage {
  headers: Headers;
  body: Body;
  attachments: AttachmentReport;
}

export const subjectOf = (headers: Headers): string => decodeHeader(headerOf(headers, "subject")).slice(0, 1000).trim();
