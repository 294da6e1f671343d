import { api, useAnswer } from "../../../connection/api";
import { t } from "../../../shared/locales";

const listGames = () => api.GET("/api/games");

/** Says where stories go, on a server whose bots use a language model of its operator's choosing. */
export function ModelNotice() {
  const [games] = useAnswer(listGames);
  const model = games?.find(({ name }) => name === "paris")?.language_model;
  return model ? <p class="hint pa-model-notice">{t("paris.model.notice", { model })}</p> : null;
}
