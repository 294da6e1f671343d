import { useState } from "preact/hooks";
import { api, atTable, attempt } from "../../../connection/api";
import { dropToken } from "../../../connection/tokens";
import type { State } from "../../../connection/types";
import type { HeldPlace } from "../../../connection/useTable";
import { t } from "../../../shared/locales";
import { Dialog } from "../../../shared/Dialog";
import { Players } from "./Players";
import { Confirm, type Question } from "../../../shared/Confirm";
import { Links } from "./Links";
import { Preferences } from "./Preferences";
import { Room } from "./Room";
import { useInvitation } from "../../lobby/Invitation";
import "./menu.css";

interface Props {
  state: State;
  places: HeldPlace[];
  /** The token of the player's own seat. */
  own?: string | null;
  onClose: () => void;
}

export function Menu({ state, places, own, onClose }: Props) {
  const { table } = state;
  const [question, setQuestion] = useState<Question | null>(null);
  const host = places.find(({ seat }) => seat !== null && seat === table.host)?.token ?? null;
  const token = places[0]?.token ?? null;
  const [invitation, letIn] = useInvitation(table.id, token, state.news.at(-1)?.number);
  const over = !!state.result || table.abandoned;
  const cost = invitation?.ranked && state.view && !over ? ` ${t("menu.ranks_last")}` : "";
  const abandon = {
    verb: t("menu.abandon"),
    words: t(cost ? "menu.abandon.ranked" : "menu.abandon.sure") + cost,
    run: () => attempt(api.POST("/api/tables/{table}/abandon", atTable(table.id, host))).then(onClose),
  };
  const erase = async () => {
    if (!(await attempt(api.DELETE("/api/tables/{table}", atTable(table.id, host))))) return;
    for (const { token } of places) if (token) dropToken(table.id, token);
    location.assign("/");
  };
  return (
    <Dialog title={t("menu")} class="menu" onClose={onClose}>
      <div class="stack">
        <Players state={state} places={places} host={host} own={own} cost={cost} ask={setQuestion} />
        <Links {...{ state, places, invitation, letIn }} />
        <Room {...{ table, token, invitation }} />
        <Preferences />
        {host && (
          <section class="stack">
            <h3>{t("menu.hosting")}</h3>
            {table.hints !== null && !over && (
              <label class="row">
                <input
                  type="checkbox"
                  checked={table.hints}
                  onChange={() =>
                    void attempt(
                      api.POST("/api/tables/{table}/hints", {
                        ...atTable(table.id, host),
                        body: { on: !table.hints },
                      }),
                    )
                  }
                />
                {t("menu.hints")}
              </label>
            )}
            <div class="row">
              {state.view && !over && (
                <button class="button" onClick={() => setQuestion(abandon)}>
                  {abandon.verb}
                </button>
              )}
              <button
                class="button"
                onClick={() =>
                  setQuestion({ verb: t("menu.delete"), words: t("menu.delete.sure") + cost, run: erase })
                }
              >
                {t("menu.delete")}
              </button>
            </div>
          </section>
        )}
      </div>
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Dialog>
  );
}
