// Which of a table's devices reads aloud. The server keeps that, so that a room never hears two.
import { api, atTable, attempt } from "../../connection/api";
import type { TableInfo } from "../../connection/types";
import { canSpeak, speakerName } from "../../shared/speech";

export function isSpeaker(table: TableInfo): boolean {
  return canSpeak() && table.speaker === speakerName();
}

export function setSpeaker(table: string, token: string, device: string | null): Promise<boolean> {
  return attempt(api.POST("/api/tables/{table}/speaker", { ...atTable(table, token), body: { device } }));
}
